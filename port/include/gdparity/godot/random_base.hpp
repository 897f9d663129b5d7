#pragma once

#include <bit>
#include <chrono>
#include <cstdint>

#include <gdparity/godot/math_library.hpp>
#include <gdparity/godot/number.hpp>
#include <gdparity/godot/pcg32.hpp>
#include <gdparity/godot/places.hpp>
#include <gdparity/godot/seed_sequence.hpp>

namespace gd::detail {

/// The integers that `randi_range(from, to)` can return: bounds wrap to int32 and are then sorted.
struct IntRange {
  constexpr IntRange(std::int64_t from, std::int64_t to) {
    const auto first = static_cast<std::int32_t>(from);
    const auto second = static_cast<std::int32_t>(to);
    lowest = first < second ? first : second;
    const std::int32_t highest = first < second ? second : first;
    count = static_cast<std::uint32_t>(highest) - static_cast<std::uint32_t>(lowest) + 1;
    if (count - 1 > 0x80000000U && is_before(5)) [[unlikely]] {
      count = 2 - count;  // The span overflowed there, and its sign was dropped.
    }
  }

  std::int32_t lowest;
  /// 0 stands for all 2^32.
  std::uint32_t count;
};

/// What a RandomNumberGenerator and the global functions have in common.
class RandomBase {
 public:
  /// The raw state, for saving and restoring a sequence.
  constexpr std::int64_t get_state() const { return static_cast<std::int64_t>(pcg_.state); }

  /// Restores a value from `get_state`. A state is not a seed: seeding scrambles its argument.
  constexpr void set_state(std::int64_t state) { pcg_.state = static_cast<std::uint64_t>(state); }

  /// A value in [0, 2^32), from one draw.
  constexpr std::int64_t randi(GDPARITY_PLACE) { return GDPARITY_DRAWN(next(), "randi"); }

  /// Inclusive, in either order. Bounds wrap to int32, and equal ones use no draw.
  constexpr std::int64_t randi_range(AsInt from, AsInt to GDPARITY_AND_PLACE) {
    return GDPARITY_DRAWN(next_in({from, to}), "randi_range", std::int64_t{from}, std::int64_t{to});
  }

  friend constexpr bool operator==(const RandomBase&, const RandomBase&) = default;

 protected:
  constexpr explicit RandomBase(std::int64_t seed) { restart(seed); }

  constexpr void restart(std::int64_t seed) {
    pcg_ = Pcg32::seeded(static_cast<std::uint64_t>(seed));
  }

  constexpr std::int64_t next() { return pcg_.next(); }

  constexpr std::int64_t next_in(IntRange range) {
    if (range.count <= 1) [[unlikely]] {
      return range.count == 1 ? range.lowest : range.lowest + next();
    }
    return std::int64_t{range.lowest} + pcg_.next_below(range.count);
  }

  /// A seed that differs between runs and between generators. Like Godot's, it is no secret.
  std::int64_t fresh_seed() const {
    if (seed_sequence.is_driven) {
      return seed_sequence.next();
    }
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    const std::uint64_t history = pcg_.state + reinterpret_cast<std::uintptr_t>(this);
    return static_cast<std::int64_t>(Pcg32::step()(history) ^ static_cast<std::uint64_t>(now));
  }

  /// A float32 in [0, 1]: one draw's leading zeros give the exponent, the next the significand.
  constexpr float unit_float() {
    const Pcg32 start = pcg_;
    const std::uint32_t exponent_draw = pcg_.next();
    if (exponent_draw == 0) [[unlikely]] {
      return 0;
    }
    const std::uint32_t scale_exponent = 127 - 32 - std::countl_zero(exponent_draw);
    const auto significand = static_cast<float>(pcg_.next() | 0x80000001U);
    pcg_ = start.after<2>();
    return significand * std::bit_cast<float>(scale_exponent << 23);
  }

  /// The same for a float64, whose significand takes two draws, high word first.
  constexpr double unit_double() {
    const Pcg32 start = pcg_;
    const std::uint32_t exponent_draw = pcg_.next();
    if (exponent_draw == 0) [[unlikely]] {
      return 0;
    }
    const std::uint64_t scale_exponent = 1023 - 64 - std::countl_zero(exponent_draw);
    const double high = pcg_.next() | 0x80000000U;
    const double low = start.after<2>().next() | 1U;
    pcg_ = start.after<3>();
    return (high * 0x1p32 + low) * std::bit_cast<double>(scale_exponent << 52);
  }

  /// Keeps the logarithm in `normal_deviate` finite.
  static constexpr double away_from_zero(double unit) { return unit < 1e-5 ? unit + 1e-5 : unit; }

  /// The Box-Muller transform. Only the cosine and the logarithm have the width of `T`.
  template <class T>
  static double normal_deviate(double mean, double deviation, T radius, T angle) {
    const double standard = math::cos(angle) * math::sqrt(-2.0 * math::log(radius));
    return mean + rounded(deviation * standard);
  }

 private:
  Pcg32 pcg_;
};

}  // namespace gd::detail
