#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <limits>
#include <span>

#include "compare/diagnosis.hpp"

namespace gdparity::compare {

/// What one mismatch looks like. Causes are inferred from how many mismatches show each.
enum Symptom : std::uint8_t {
  kSignedZero,
  /// Close, and only that side's value fits float32.
  kPortIsFloat32,
  kOriginalIsFloat32,
  /// Neither fits float32, but they are about a float32's precision apart.
  kFloat32Error,
  kLastBit,
  /// Both values of such a pair fit float32.
  kLastFloat32Bit,
  kSameLow32Bits,
  /// Whole numbers one apart, by where the port's lies.
  kOneDown,
  kOneUp,
  kOneTowardZero,
  kOneFromZero,
  kPortIsEven,
  kOriginalIsEven,
  kBelowZero,
  /// A value made from the inputs lies halfway between the two results, or elsewhere between them.
  kAtTie,
  kBesideTie,
  /// Opposite signs, and as far apart as one of the inputs, or as in the first such case.
  kApartByInput,
  kApartByConstant,
  kMirrored,
  kDrawsApart,
  kReordered,
  kShifted,
  kSymptomCount
};
using Symptoms = std::bitset<kSymptomCount>;
using SymptomCounts = std::array<std::uint64_t, kSymptomCount>;

/// One mismatch's results, reduced to what a search for a shifted sequence needs.
struct Step {
  std::uint64_t position = 0;
  std::uint64_t expected = 0;
  std::uint64_t actual = 0;
  /// The original's first differing number.
  std::optional<double> number;
};

/// One mismatch's first differing number, with the numbers that it may have been drawn from.
struct Roll {
  std::uint64_t position = 0;
  Array inputs;
  Value expected;
  Value actual;
};

struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -low;

  void include(double number) {
    low = std::min(low, number);
    high = std::max(high, number);
  }
};

struct Evidence {
  std::uint64_t matches = 0;
  std::uint64_t mismatches = 0;
  std::uint64_t examined = 0;
  SymptomCounts showing{};

  std::uint64_t most_ulps = 0;
  /// The relative errors that showed kFloat32Error, and the rolls' numbers on both sides.
  Extent errors;
  Extent results;
  std::optional<double> modulus;
  std::int64_t fewest_draws = INT64_MAX;
  std::int64_t most_draws = INT64_MIN;
  /// One side's differing values less the other's, as fingerprints: 0 if only their order differs.
  std::uint64_t balance = 0;

  /// The first mismatches.
  std::vector<Step> steps;
  std::vector<Roll> rolls;
  /// The fingerprints of their first differing values, one after another: original and port.
  std::vector<std::pair<std::uint64_t, std::uint64_t>> values;

  double share(Symptom symptom) const { return static_cast<double>(showing[symptom]) / examined; }
  /// "all 24 mismatches" or "20 of 24 mismatches".
  std::string those(std::uint64_t count) const;
};

/// What two differing numbers show. Measurements such as ULPs are noted in `evidence`.
Symptoms number_symptoms(const Value& expected, const Value& actual, const Array& inputs,
                         Evidence& evidence);

std::string_view cause_hinted_by(const Symptoms& symptoms);

/// Equal for values that are the same, with Dictionaries taken by key.
std::uint64_t fingerprint(const Value& value);
/// How many different results the original has among these.
std::size_t distinct_results(const std::vector<Step>& steps);
bool is_reordered(std::span<const Difference> differences);
/// Whether the two hold the same sequence, shifted from some element on.
bool is_shifted(const Value& expected, const Value& actual);

// Each of these looks across the cases.
std::optional<Cause> find_shifted_cases(const Evidence& evidence);
std::optional<Cause> find_reordered_cases(const Evidence& evidence);
std::optional<Cause> find_generator(const Evidence& evidence);
/// Two causes where the evidence fits both, the likelier first.
std::vector<Cause> find_rounding(const Evidence& evidence);
std::optional<Cause> find_remainder(const Evidence& evidence);

/// A generator that ports reach for.
struct KnownGenerator {
  std::string_view name;
  /// One more than its largest draw.
  double range;
  std::vector<std::uint64_t> (*draws)(std::uint64_t seed, std::size_t count);
};

/// Godot's own comes first.
std::span<const KnownGenerator> known_generators();

}  // namespace gdparity::compare
