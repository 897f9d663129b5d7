#include <algorithm>

#include "diagnosis/evidence.hpp"
#include "gdparity/godot/pcg32.hpp"

namespace gdparity::compare {
namespace {

constexpr std::uint64_t kAllExamined = 10'000;
/// A prime, so that the sample does not fall in step with a pattern in the inputs.
constexpr std::uint64_t kSampleStride = 61;
constexpr std::size_t kStepsKept = 400;
constexpr std::size_t kRollsKept = 24;
constexpr std::size_t kSeedsTried = 5;
/// Two unrelated states are this close once in 2^39.
constexpr std::int64_t kMostDrawsApart = 1 << 24;

bool has_numbers(const Difference& difference) {
  return difference.expected && difference.actual && difference.expected->is_number() &&
         difference.actual->is_number();
}

/// How many more draws the port has made, if the values are counts of draws or generator states.
std::optional<std::int64_t> draws_apart(const Difference& difference) {
  const auto& [path, expected, actual] = difference;
  if (!expected || !actual || !expected->is_int() || !actual->is_int()) {
    return std::nullopt;
  }
  const auto from = static_cast<std::uint64_t>(expected->as_int());
  const auto to = static_cast<std::uint64_t>(actual->as_int());
  const std::int64_t draws =
      path == "(draws)" ? static_cast<std::int64_t>(to - from) : gd::Pcg32::distance(from, to);
  return draws != 0 && draws > -kMostDrawsApart && draws < kMostDrawsApart ? std::optional(draws)
                                                                           : std::nullopt;
}

void count_symptoms(const Symptoms& found, SymptomCounts& counts) {
  for (std::size_t symptom = 0; symptom < kSymptomCount; ++symptom) {
    counts[symptom] += found[symptom] ? 1 : 0;
  }
}

/// What at least half of a case's differing values show.
Symptoms common_symptoms(std::span<const Difference> differences, const Array& inputs,
                         Evidence& evidence) {
  SymptomCounts counts{};
  for (const Difference& difference : differences) {
    if (difference.expected && difference.actual && has_numbers(difference)) {
      count_symptoms(number_symptoms(*difference.expected, *difference.actual, inputs, evidence),
                     counts);
    }
  }
  Symptoms common;
  for (std::size_t symptom = 0; symptom < kSymptomCount; ++symptom) {
    common[symptom] = counts[symptom] > 0 && counts[symptom] * 2 >= differences.size();
  }
  return common;
}

Symptoms case_symptoms(const Case& expected, const Case& actual,
                       std::span<const Difference> differences, Evidence& evidence) {
  // Whatever else differs in such a case follows from the draws.
  for (const Difference& difference : differences) {
    if (const std::optional<std::int64_t> draws = draws_apart(difference)) {
      evidence.fewest_draws = std::min(evidence.fewest_draws, *draws);
      evidence.most_draws = std::max(evidence.most_draws, *draws);
      return Symptoms().set(kDrawsApart);
    }
  }
  // A value under another name, such as max_hp for MaxHp, has not moved.
  const bool are_paired = std::ranges::all_of(
      differences, [](const Difference& each) { return each.expected && each.actual; });
  if (are_paired && is_reordered(differences)) {
    return Symptoms().set(kReordered);
  }
  if (are_paired && differences.size() >= 2 && is_shifted(expected.out, actual.out)) {
    return Symptoms().set(kShifted);
  }
  return common_symptoms(differences, expected.in, evidence);
}

void keep_among_first(const Case& expected, std::span<const Difference> differences,
                      Evidence& evidence) {
  Step step{evidence.matches + evidence.mismatches};
  for (const auto& [path, original, port] : differences) {
    // What one side lacks must not cancel what the other lacks.
    const std::uint64_t first = original ? fingerprint(*original) : 1;
    const std::uint64_t second = port ? fingerprint(*port) : 0;
    step.expected = step.expected * 31 + first;
    step.actual = step.actual * 31 + second;
    evidence.balance += first - second;
    if (original && port && evidence.values.size() < kStepsKept) {
      evidence.values.emplace_back(first, second);
    }
  }
  const auto first = std::ranges::find_if(differences, has_numbers);
  if (first != differences.end() && first->expected && first->actual) {
    step.number = first->expected->as_float();
    evidence.results.include(first->expected->as_float());
    evidence.results.include(first->actual->as_float());
    if (evidence.rolls.size() < kRollsKept) {
      Roll roll{step.position,
                {expected.seed ? Value(*expected.seed) : Value()},
                *first->expected,
                *first->actual};
      for (std::size_t index = 0; index < std::min(expected.in.size(), kSeedsTried); ++index) {
        roll.inputs.push_back(expected.in[index].is_number() ? expected.in[index] : Value());
      }
      evidence.rolls.push_back(std::move(roll));
    }
  }
  if (evidence.steps.size() < kStepsKept) {
    evidence.steps.push_back(step);
  }
}

}  // namespace

Diagnosis::Diagnosis() : evidence_(std::make_unique<Evidence>()) {}
Diagnosis::Diagnosis(Diagnosis&&) noexcept = default;
Diagnosis& Diagnosis::operator=(Diagnosis&&) noexcept = default;
Diagnosis::~Diagnosis() = default;

void Diagnosis::add_matches(std::uint64_t count) { evidence_->matches += count; }

bool Diagnosis::skip_mismatch() {
  std::uint64_t& mismatches = evidence_->mismatches;
  const bool skipped = mismatches >= kAllExamined && mismatches % kSampleStride != 0;
  mismatches += skipped ? 1 : 0;
  return skipped;
}

std::string_view Diagnosis::add_mismatch(const Case& expected, const Case& actual,
                                         const std::vector<Difference>& differences) {
  if (skip_mismatch()) {
    return {};
  }
  Evidence& evidence = *evidence_;
  const Symptoms found = case_symptoms(expected, actual, differences, evidence);
  count_symptoms(found, evidence.showing);
  keep_among_first(expected, differences, evidence);
  ++evidence.examined;
  ++evidence.mismatches;
  return cause_hinted_by(found);
}

std::vector<Cause> diagnose_divergence(const Example& example) {
  std::vector<Difference> differences = example.differences;
  // The hash follows from the state, and the generator's line may be among those not listed.
  if (differences.size() > 1) {
    std::erase_if(differences, [](const Difference& each) { return each.path == "(hash)"; });
  }
  if (example.divergence && example.divergence->draws_apart != 0) {
    differences.push_back({"(draws)", Value(0), Value(example.divergence->draws_apart)});
  }
  Diagnosis diagnosis;
  diagnosis.add_mismatch({}, {}, differences);
  return diagnosis.causes();
}

}  // namespace gdparity::compare
