#include <algorithm>
#include <cmath>

#include "diagnosis/evidence.hpp"
#include "formats/value_text.hpp"

namespace gdparity::compare {
namespace {

constexpr std::size_t kInputsTried = 6;

bool is_near(double a, double b) { return std::abs(a - b) <= 1e-6 * std::abs(b); }

bool is_small_whole(double number) {
  return std::abs(number) < 0x1p53 && number == std::trunc(number);
}

std::vector<double> numbers_among(const Array& inputs) {
  std::vector<double> numbers;
  for (const Value& input : inputs) {
    if (input.is_number() && numbers.size() < kInputsTried) {
      numbers.push_back(input.as_float());
    }
  }
  return numbers;
}

/// Looks for the value that was rounded among the inputs, their products and their quotients.
void locate_rounded_value(double low, double high, const std::vector<double>& inputs,
                          Symptoms& found) {
  const auto consider = [&](double value) {
    if (value > low && value < high) {
      found.set(std::abs((value - low) / (high - low) - 0.5) < 1e-9 ? kAtTie : kBesideTie);
    }
  };
  for (const double& first : inputs) {
    consider(first);
    for (const double& second : inputs) {
      if (&first != &second) {
        consider(first * second);
        consider(first / second);
        consider(first * second / 100);
      }
    }
  }
  found[kBesideTie] = found[kBesideTie] && !found[kAtTie];
}

/// For results that are neighbouring multiples of `step`.
Symptoms rounding_symptoms(double expected, double actual, double step,
                           const std::vector<double>& inputs) {
  Symptoms found;
  found.set(actual < expected ? kOneDown : kOneUp);
  found.set(std::abs(actual) < std::abs(expected) ? kOneTowardZero : kOneFromZero);
  found.set(std::fmod(std::round(actual / step), 2) == 0 ? kPortIsEven : kOriginalIsEven);
  found[kBelowZero] = std::min(expected, actual) < 0;
  locate_rounded_value(std::min(expected, actual), std::max(expected, actual), inputs, found);
  // Only a value between the two shows that the gap is a step, as in `snapped`.
  return step == 1 || found[kAtTie] ? found : Symptoms();
}

Symptoms distant_symptoms(double expected, double actual, const Array& input_values,
                          Evidence& evidence) {
  const double gap = std::abs(expected - actual);
  const bool is_gap_an_input = std::ranges::any_of(input_values, [&](const Value& input) {
    return input.is_number() && is_near(std::abs(input.as_float()), gap);
  });
  Symptoms found;
  if (gap == 1 ? is_small_whole(expected) : is_near(std::round(expected / gap) * gap, expected)) {
    found = rounding_symptoms(expected, actual, gap, numbers_among(input_values));
  }
  if (expected * actual < 0) {
    evidence.modulus = evidence.modulus.value_or(gap);
    found[kApartByInput] = is_gap_an_input;
    found[kApartByConstant] = is_near(gap, *evidence.modulus);
    found[kMirrored] = expected == -actual;
  }
  return found;
}

Symptoms only(Symptom symptom) { return Symptoms().set(symptom); }

Symptoms integer_symptoms(std::int64_t expected, std::int64_t actual, const Array& inputs,
                          Evidence& evidence) {
  if (static_cast<std::uint32_t>(expected) == static_cast<std::uint32_t>(actual)) {
    return only(kSameLow32Bits);
  }
  const auto a = static_cast<double>(expected);
  const auto b = static_cast<double>(actual);
  if (!is_small_whole(a) || !is_small_whole(b)) {
    return {};
  }
  // Beyond 2^26 a float32 holds only every eighth integer, which rounding alone does not explain.
  if (std::abs(a) > 0x1p26 && std::abs(a - b) < 0x1p-22 * std::abs(a) &&
      fits_float32(a) != fits_float32(b)) {
    return only(fits_float32(b) ? kPortIsFloat32 : kOriginalIsFloat32);
  }
  return distant_symptoms(a, b, inputs, evidence);
}

std::optional<Symptom> precision_symptom(double a, double b, Evidence& evidence) {
  const double error = std::abs(a - b) / std::max(std::abs(a), std::abs(b));
  const bool narrow_original = fits_float32(a);
  const bool narrow_port = fits_float32(b);
  // 1000000.0 and 1000002.0 fit float32 because they are round, not because they were rounded.
  if (narrow_original && narrow_port && std::abs(a - b) >= 0.25 && error > 0x1p-22) {
    return std::nullopt;
  }
  // Subtraction magnifies a last bit, so the limits are wider than one rounding.
  if (error < 0x1p-44 || (narrow_original && narrow_port && error < 0x1p-18)) {
    return kLastBit;
  }
  if (narrow_original != narrow_port &&
      (error < 0x1p-15 || static_cast<float>(a) == static_cast<float>(b))) {
    return narrow_port ? kPortIsFloat32 : kOriginalIsFloat32;
  }
  if (error > 0x1p-33 && error < 0x1p-20) {
    evidence.errors.include(error);
    return kFloat32Error;
  }
  return std::nullopt;
}

}  // namespace

Symptoms number_symptoms(const Value& expected, const Value& actual, const Array& inputs,
                         Evidence& evidence) {
  if (expected.is_int() && actual.is_int()) {
    return integer_symptoms(expected.as_int(), actual.as_int(), inputs, evidence);
  }
  const double a = expected.as_float();
  const double b = actual.as_float();
  if (a == b) {
    return a == 0 && std::signbit(a) != std::signbit(b) ? only(kSignedZero) : Symptoms();
  }
  const bool are_doubles =
      expected.kind() != Value::Kind::kFloat32 && actual.kind() != Value::Kind::kFloat32;
  if (are_doubles && is_small_whole(a) && is_small_whole(b) && std::abs(a - b) == 1) {
    return distant_symptoms(a, b, inputs, evidence);
  }
  // JSON has one kind of number, and Godot reads it as a float.
  if ((expected.is_int() || actual.is_int()) && is_small_whole(a) && is_small_whole(b) &&
      std::fmod(a - b, 0x1p32) == 0) {
    return only(kSameLow32Bits);
  }
  const std::optional<Symptom> symptom = precision_symptom(a, b, evidence);
  if (symptom == kLastBit) {
    evidence.most_ulps = std::max(evidence.most_ulps, ulp_distance(a, b).value_or(0));
    return only(kLastBit).set(kLastFloat32Bit, fits_float32(a) && fits_float32(b));
  }
  return symptom ? only(*symptom) : distant_symptoms(a, b, inputs, evidence);
}

}  // namespace gdparity::compare
