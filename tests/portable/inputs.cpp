#include "inputs.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace gdparity::math_tests {
namespace {

using std::numbers::pi;

double neighbour(const Function& function, double x, double toward) {
  return function.is_float ? std::nextafter(static_cast<float>(x), static_cast<float>(toward))
                           : std::nextafter(x, toward);
}

}  // namespace

std::vector<Input> edge_inputs(const Function& function) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  std::vector<double> sizes = {
      0,      0.5,      1,        2,         3,       10,       23,        0x1p24,        0x1p53,
      0x1p63, 0x1p-126, 0x1p-149, 0x1p-1022, 0x1p400, 0x1p-400, kInfinity, std::nan("77")};
  const bool binary = function.is_binary();
  if (binary) {
    sizes.insert(sizes.end(), {128, 149, 150, 1024, 1074, 1075, 0x1p-500});
  } else {
    // The last is the double that comes closest to a multiple of pi / 2.
    sizes.insert(sizes.end(), {pi / 4, pi / 2, pi, 2 * pi, std::sqrt(0.5), 87, 105, 708, 750, 1e22,
                               0x1p19, 0x1p26, 0x1.6ac5b262ca1ffp849});
    for (const int exponent : {128, 1024, 126, 1022, 149, 150, 1074, 1075}) {
      sizes.push_back(exponent * std::numbers::ln2);
    }
    for (int exponent = -56; exponent < 0; ++exponent) {
      sizes.push_back(std::ldexp(1, exponent));
    }
  }
  std::vector<double> values;
  for (const double size : sizes) {
    const double x = function.narrow(size);
    for (const double near : {neighbour(function, x, 0), x, neighbour(function, x, kInfinity)}) {
      values.insert(values.end(), {near, -near});
    }
  }
  std::vector<Input> inputs;
  for (const double first : values) {
    for (const double second : binary ? values : std::vector<double>{0}) {
      inputs.push_back({first, second});
    }
  }
  return inputs;
}

int Inputs::between(int low, int high) {
  return low + static_cast<int>(bits_() % static_cast<unsigned>(high - low + 1));
}

double Inputs::uniform(double low, double high) {
  return low + (high - low) * static_cast<double>(bits_()) * 0x1p-64;
}

double Inputs::sign() { return between(0, 1) == 0 ? 1 : -1; }

double Inputs::of_size(int lowest_exponent, int highest_exponent) {
  const double mantissa = uniform(1, 2);
  return std::ldexp(mantissa, between(lowest_exponent, highest_exponent));
}

// Moves x by anything from nothing to a millionth of itself.
double Inputs::nudged(double x) {
  const double step = x * of_size(-function_.digits() - 2, function_.is_float ? -12 : -20);
  return x + sign() * step;
}

Input Inputs::narrowed(Input input) const {
  return {function_.narrow(input.first), function_.narrow(input.second)};
}

Input Inputs::everyday() {
  switch (function_.family) {
    case Family::kAsin:
    case Family::kAcos:
      return narrowed({uniform(-1, 1)});
    case Family::kAtan2:
      return narrowed({uniform(-1000, 1000), uniform(-1000, 1000)});
    case Family::kLog:
      return narrowed({of_size(-10, 10)});
    case Family::kPow:
      return narrowed({of_size(-7, 7), uniform(-4, 4)});
    default:
      return narrowed({uniform(-10, 10)});
  }
}

Input Inputs::near_seam() {
  const double slope = between(1, 256) / 256.0;
  const double angle = std::atan(slope) + between(0, 3) * pi / 2;
  const double mantissa = 1 + between(-300, 420) / 1024.0;
  const double range = function_.is_float ? 105 : 750;
  switch (function_.family) {
    case Family::kAsin:
    case Family::kAcos:
      return {between(0, 3) == 0 ? nudged(1) : nudged(std::sin(angle))};
    case Family::kAtan:
      return {nudged(std::tan(angle))};
    case Family::kAtan2:
      return {nudged(std::sin(angle) * mantissa), std::cos(angle) * mantissa};
    case Family::kExp:
      return {nudged(std::round(uniform(-range, range) * 512 / std::numbers::ln2) *
                     std::numbers::ln2 / 512)};
    case Family::kLog:
      return {nudged(between(0, 3) == 0 ? 1 : mantissa)};
    case Family::kPow: {
      // Results of every size, from bases that magnify the logarithm's error.
      const double base = function_.narrow(nudged(between(0, 3) == 0 ? 1 : mantissa));
      return {base, uniform(-range, range) / std::log(base)};
    }
    default: {
      const double quarter_turns = std::floor(of_size(-1, 27));
      return {nudged(quarter_turns * pi / 2 + std::trunc(uniform(-4, 4)) * pi / 512)};
    }
  }
}

Input Inputs::varied() {
  const auto signed_size = [&](int lowest, int highest) {
    const double size = of_size(lowest, highest);
    return sign() * size;
  };
  const int lowest = function_.is_float ? -149 : -1074;
  const int highest = function_.is_float ? 127 : 1023;
  switch (between(0, 5)) {
    case 0:
      return narrowed({signed_size(lowest, highest), signed_size(lowest, highest)});
    case 1:
      return narrowed({signed_size(-60, 10), signed_size(-10, 3)});
    case 2:
      return narrowed({signed_size(-30, 30), std::round(uniform(-40, 40))});
    case 3:
      return everyday();
    default:
      return narrowed(near_seam());
  }
}

}  // namespace gdparity::math_tests
