#include <algorithm>

#include "diagnosis/evidence.hpp"

namespace gdparity::compare {
namespace {

/// Being off by one is common, so a pattern must hold nearly throughout, and on enough mismatches
/// that chance does not explain it.
constexpr double kNearlyAll = 0.9;
constexpr std::uint64_t kFewestForPattern = 6;
/// Another limit, threshold or table entry is off by one too, but at one or two results only.
constexpr std::size_t kFewestResults = 3;

/// Truncating in place of rounding changes about half of all cases. Far fewer are ties or some
/// other slip, and nearly all of them are a formula that is off by one.
constexpr double kFewestTruncated = 0.2;
constexpr double kMostTruncated = 0.8;

struct Direction {
  Symptom symptom;
  std::string_view text;
};
constexpr std::array<Direction, 4> kDirections = {{{kOneTowardZero, "toward zero"},
                                                   {kOneDown, "downward"},
                                                   {kOneFromZero, "away from zero"},
                                                   {kOneUp, "upward"}}};

}  // namespace

std::vector<Cause> find_rounding(const Evidence& evidence) {
  const auto holds = [&](Symptom symptom) { return evidence.share(symptom) >= kNearlyAll; };
  const Direction& direction = *std::ranges::max_element(
      kDirections, {}, [&](const Direction& each) { return evidence.showing[each.symptom]; });
  const bool at_ties = holds(kAtTie);
  if (!holds(direction.symptom) || (evidence.examined < kFewestForPattern && !at_ties)) {
    return {};
  }
  const double rate =
      static_cast<double>(evidence.mismatches) / (evidence.mismatches + evidence.matches);
  const bool beside_ties = evidence.share(kBesideTie) >= 0.3 &&
                           evidence.share(kBesideTie) + evidence.share(kAtTie) >= kNearlyAll;
  if (!at_ties && !beside_ties && distinct_results(evidence.steps) < kFewestResults) {
    return {};
  }
  const auto off_by_one = [&](Symptom symptom) {
    return evidence.those(evidence.showing[symptom]) + " are off by one";
  };

  if (!beside_ties && (at_ties || rate <= kMostTruncated)) {
    if (holds(kPortIsEven)) {
      return {make_cause("rounding-tie", off_by_one(kPortIsEven) + " toward the even number")};
    }
    if (holds(kOriginalIsEven)) {
      return {make_cause("rounding-tie",
                         off_by_one(kOriginalIsEven) + ", and the reference has the even number")};
    }
  }
  const Cause tie = make_cause(
      "rounding-tie",
      off_by_one(kBelowZero) + " below zero only, where floor(x + 0.5) and round() part at halves");
  const Cause cut = make_cause(
      "truncation", fmt::format("{} {}, in {:.0f}% of all cases", off_by_one(direction.symptom),
                                direction.text, 100 * rate));
  if (holds(kBelowZero) && !beside_ties && at_ties) {
    return {tie};
  }
  // A cast in place of floor() also shows below zero only. Only the rate speaks for one of them.
  if (holds(kBelowZero) && !beside_ties && rate <= kMostTruncated) {
    return rate < kFewestTruncated ? std::vector{tie, cut} : std::vector{cut, tie};
  }
  const bool has_both_signs = !holds(kOneDown) && !holds(kOneUp);
  if (beside_ties || (rate >= kFewestTruncated && (rate <= kMostTruncated || has_both_signs))) {
    return {cut};
  }
  return {};
}

std::optional<Cause> find_remainder(const Evidence& evidence) {
  // x against -x is a wrong sign, whatever lies between them.
  if (evidence.share(kMirrored) >= kNearlyAll || evidence.examined < 2) {
    return std::nullopt;
  }
  for (const Symptom symptom : {kApartByInput, kApartByConstant}) {
    if (evidence.share(symptom) >= kNearlyAll) {
      const std::string gap = symptom == kApartByInput
                                  ? "one of the inputs"
                                  : fmt::format("{:.7g}", evidence.modulus.value_or(0));
      return make_cause(
          "truncation",
          fmt::format("{} have the other sign and lie {} apart, as remainders of a negative do",
                      evidence.those(evidence.showing[symptom]), gap));
    }
  }
  return std::nullopt;
}

}  // namespace gdparity::compare
