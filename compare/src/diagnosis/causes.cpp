#include <algorithm>

#include "base/lists.hpp"
#include "diagnosis/evidence.hpp"
#include "formats/value_text.hpp"

namespace gdparity::compare {
namespace {

struct Hint {
  Symptom symptom;
  std::string_view cause;
};
constexpr Hint kHints[] = {{kDrawsApart, "rng-draws"},      {kReordered, "order"},
                           {kShifted, "stream-offset"},     {kSameLow32Bits, "int-width"},
                           {kPortIsFloat32, "float-width"}, {kOriginalIsFloat32, "float-width"},
                           {kFloat32Error, "float-width"},  {kLastBit, "last-bit"},
                           {kSignedZero, "signed-zero"},    {kOneDown, "truncation"},
                           {kOneUp, "truncation"},          {kApartByInput, "truncation"},
                           {kApartByConstant, "truncation"}};

/// A cause whose symptom a wrong formula shows only by rare chance.
struct Candidate {
  std::string_view id;
  std::uint64_t count;
  std::string finding;
};

std::string width_finding(const Evidence& evidence) {
  const auto& showing = evidence.showing;
  const std::string start = "agree to about 7 digits";
  if (showing[kFloat32Error] > std::max(showing[kPortIsFloat32], showing[kOriginalIsFloat32])) {
    return start + ", as when one step or constant is a float32 on one side only";
  }
  return start + (showing[kPortIsFloat32] > showing[kOriginalIsFloat32]
                      ? ", and the port's value is a float32 where the reference's is not"
                      : ", and the reference's value is a float32 where the port's is not");
}

/// One factor throughout, further from 1 than a float32 is from any number, is a constant that was
/// typed short, such as 3.14159.
std::uint64_t count_of_widths(const Evidence& evidence) {
  const auto& showing = evidence.showing;
  const auto [low, high] = evidence.errors;
  const bool is_other_constant = showing[kFloat32Error] >= 3 && low > 0x1p-24 && high < 1.01 * low;
  return showing[kPortIsFloat32] + showing[kOriginalIsFloat32] +
         (is_other_constant ? 0 : showing[kFloat32Error]);
}

std::string draws_finding(const Evidence& evidence) {
  const std::int64_t draws = evidence.most_draws;
  if (evidence.showing[kDrawsApart] == 0) {
    return {};
  }
  if (evidence.fewest_draws != draws) {
    return fmt::format("leave the generator {:+} to {:+} draws from the reference's",
                       evidence.fewest_draws, draws);
  }
  return fmt::format("leave the generator {} {} the reference's", counted(std::abs(draws), "draw"),
                     draws > 0 ? "ahead of" : "behind");
}

/// Two mistakes can share a probe, but the causes must explain most mismatches between them.
std::vector<Cause> telltale_causes(const Evidence& evidence) {
  const auto& showing = evidence.showing;
  std::vector<Candidate> candidates = {
      {"rng-draws", showing[kDrawsApart], draws_finding(evidence)},
      {"order", showing[kReordered], "hold the same elements in another order"},
      {"stream-offset", showing[kShifted], "hold the same sequence, shifted from some element on"},
      {"int-width", showing[kSameLow32Bits], "are equal in the low 32 bits"},
      {"float-width", count_of_widths(evidence), width_finding(evidence)},
      {"last-bit", showing[kLastBit],
       fmt::format("are of one width and at most {} ULP apart", counted(evidence.most_ulps))},
      {"signed-zero", showing[kSignedZero], "are 0.0 against -0.0"}};
  sort_by(candidates, &Candidate::count, std::greater());
  std::vector<Cause> causes;
  std::uint64_t explained = 0;
  for (const auto& [id, count, finding] : candidates) {
    if (count * 5 >= evidence.examined) {
      causes.push_back(make_cause(id, evidence.those(count) + ' ' + finding));
      explained += count;
    }
  }
  // Once a result is stored as float32, nothing shows how wide the steps before it were.
  if (evidence.share(kLastFloat32Bit) >= 0.5 &&
      std::ranges::count(causes, "float-width", &Cause::id) == 0) {
    causes.push_back(
        make_cause("float-width", evidence.those(showing[kLastFloat32Bit]) +
                                      " are float32 on both sides, so one side may also have "
                                      "computed in float64 and rounded only at the end"));
  }
  return explained * 3 >= evidence.examined * 2 ? causes : std::vector<Cause>();
}

}  // namespace

std::string Evidence::those(std::uint64_t count) const {
  const std::string noun = examined < mismatches ? " sampled mismatches" : " mismatches";
  if (examined == 1) {
    return "the differing values";
  }
  return (count >= examined ? "all " : counted(count) + " of ") + counted(examined) + noun;
}

std::string_view cause_hinted_by(const Symptoms& symptoms) {
  const auto* hint = find_first(kHints, [&](const Hint& each) { return symptoms[each.symptom]; });
  return hint != nullptr ? hint->cause : "";
}

void put_under_causes(const std::vector<Cause>& causes, std::vector<Example>& examples) {
  for (Example& example : examples) {
    // One case cannot tell these two apart.
    const Cause* shown = find_first(causes, [&](const Cause& cause) {
      return cause.id == example.cause ||
             (cause.id == "rounding-tie" && example.cause == "truncation");
    });
    example.cause = shown != nullptr ? shown->id : "";
  }
  sort_by(examples, [&](const Example& example) {
    return std::pair(example.status, std::ranges::find(causes, example.cause, &Cause::id));
  });
}

std::vector<Cause> Diagnosis::causes() const {
  const Evidence& evidence = *evidence_;
  if (evidence.examined == 0) {
    return {};
  }
  if (std::optional<Cause> cause = find_generator(evidence)) {
    return {*std::move(cause)};
  }
  if (std::vector<Cause> causes = telltale_causes(evidence); !causes.empty()) {
    return causes;
  }
  if (std::vector<Cause> causes = find_rounding(evidence); !causes.empty()) {
    return causes;
  }
  for (const auto find : {find_remainder, find_reordered_cases, find_shifted_cases}) {
    if (std::optional<Cause> cause = find(evidence)) {
      return {*std::move(cause)};
    }
  }
  return {};
}

}  // namespace gdparity::compare
