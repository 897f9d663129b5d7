#include <algorithm>
#include <cmath>
#include <tuple>

#include "inputs/shrink.hpp"

namespace gdparity::inputs {
namespace {

/// Every int up to this size is tried, since a tie or a remainder hides from a bisection.
constexpr int kSmall = 20;

std::uint64_t magnitude(std::int64_t number) {
  return number < 0 ? 0 - static_cast<std::uint64_t>(number) : number;
}

/// Shorter in print, then nearer to zero, then positive. Every step lowers it, so shrinking ends.
std::tuple<std::size_t, double, std::uint64_t, bool> rank_of(const Value& number) {
  if (number.is_int()) {
    return {0, 0, magnitude(number.as_int()), number.as_int() < 0};
  }
  const double size = std::abs(number.as_float());
  if (!std::isfinite(size)) {
    return {std::isnan(size) ? 101 : 100, 0, 0, std::signbit(number.as_float())};
  }
  const std::string text = number.kind() == Value::Kind::kFloat32
                               ? fmt::format("{}", static_cast<float>(size))
                               : fmt::format("{}", size);
  return {text.size(), size, 0, std::signbit(number.as_float())};
}

Array ints_below(const Domain& domain, std::int64_t number) {
  // Unsigned, since a wrapped candidate is harmless and an overflow is not.
  const auto step = static_cast<std::uint64_t>(domain.step.value_or(1));
  const auto from = static_cast<std::uint64_t>(number);
  const std::int64_t goal = std::clamp<std::int64_t>(0, domain.min_int, domain.max_int);
  const std::uint64_t steps = (number < goal ? goal - from : from - goal) / step;
  const std::uint64_t outward = number < goal ? 0 - step : step;
  const std::uint64_t nearest = from - steps * outward;
  Array numbers{0 - from};
  for (std::uint64_t count = 0; count <= kSmall; ++count) {
    numbers.insert(numbers.end(),
                   {nearest + count * step, nearest - count * step, from - count * outward});
  }
  for (int bit = 1; bit < 64; ++bit) {
    const std::uint64_t power = std::uint64_t{1} << bit;
    numbers.insert(numbers.end(), {from - (steps >> bit) * outward, from - power * outward,
                                   nearest + (steps & (power - 1)) * outward});
  }
  return numbers;
}

Array floats_below(const Domain& domain, double number) {
  std::vector<double> numbers{-number, domain.min.value_or(0), domain.max.value_or(0), 0.1, 0.25};
  for (int halves = -kSmall; halves <= kSmall; ++halves) {
    numbers.push_back(halves / 2.0);
  }
  const double whole = std::trunc(number);
  for (int bit = 0; bit < 64 && std::isfinite(number); ++bit) {
    const double smaller = whole - std::trunc(std::ldexp(whole, -bit));
    numbers.insert(numbers.end(), {smaller, smaller + (number - whole)});
  }
  for (int digits = 0; digits < 17 && std::isfinite(number); ++digits) {
    for (const double scaled : {number, number * 0.1, number * 1e-10}) {
      numbers.push_back(std::strtod(fmt::format("{:.{}e}", scaled, digits).c_str(), nullptr));
    }
  }
  Array values;
  for (double each : numbers) {
    if (domain.step) {
      each = *domain.min + std::round((each - *domain.min) / *domain.step) * *domain.step;
    }
    values.push_back(domain.kind == Domain::Kind::kFloat32 ? Value(static_cast<float>(each))
                                                           : Value(each));
  }
  return values;
}

}  // namespace

Array simpler_numbers(const Domain& domain, const Value& number) {
  const auto limit = rank_of(number);
  std::map<decltype(rank_of(number)), Value> ranked;
  for (Value& each : number.is_int() ? ints_below(domain, number.as_int())
                                     : floats_below(domain, number.as_float())) {
    if (const auto rank = rank_of(each); rank < limit && domain.holds_number(each)) {
      ranked.emplace(rank, std::move(each));
    }
  }
  Array numbers;
  for (auto& [rank, each] : ranked) {
    numbers.push_back(std::move(each));
  }
  return numbers;
}

}  // namespace gdparity::inputs
