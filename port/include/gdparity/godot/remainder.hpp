// Remainders, and values that wrap around or bounce within a range.
#pragma once

#include <cmath>
#include <cstdint>

#include <gdparity/godot/comparison.hpp>
#include <gdparity/godot/integer.hpp>
#include <gdparity/godot/math_library.hpp>

namespace gd {
namespace detail {

template <class T>
constexpr T with_sign_of_divisor(T remainder, T divisor) {
  const bool opposed = (remainder < 0 && divisor > 0) || (remainder > 0 && divisor < 0);
  return opposed ? remainder + divisor : remainder;
}

template <std::floating_point T>
T positive_remainder(T x, T y) {
  return with_sign_of_divisor(math::fmod(x, y), y) + T{0};  // The sum turns -0.0 into 0.0.
}

}  // namespace detail

/// Has the sign of `x`.
inline double fmod(double x, double y) { return math::fmod(x, y); }

/// Has the sign of `y`, and can equal `y` when `x` is tiny.
inline double fposmod(double x, double y) { return detail::positive_remainder(x, y); }

/// Has the sign of `y`. For y = 0 it is 0, with which Godot carries on after logging an error.
constexpr std::int64_t posmod(AsInt x, AsInt y) {
  const std::int64_t dividend = x;
  const std::int64_t divisor = y;
  return divisor == 0 ? 0 : detail::with_sign_of_divisor(modulo(dividend, divisor), divisor);
}

/// Wraps into [min, max).
constexpr std::int64_t wrapi(AsInt value, AsInt min, AsInt max) {
  const std::int64_t start = min;
  const std::int64_t span = wrapping_sub(std::int64_t{max}, start);
  if (span == 0) {
    return start;
  }
  const std::int64_t offset = modulo(wrapping_sub(std::int64_t{value}, start), span);
  return wrapping_add(start, modulo(wrapping_add(offset, span), span));
}

/// Wraps into [min, max). A result approximately equal to `max` becomes `min`.
inline double wrapf(double value, double min, double max) {
  const double span = max - min;
  if (is_zero_approx(span)) {
    return min;
  }
  const double wrapped = value - detail::rounded(span * std::floor((value - min) / span));
  return is_equal_approx(wrapped, max) ? min : wrapped;
}

/// Unlike `wrapi`, the untyped form first cuts three integers to 32 bits.
template <Number T, Number Min, Number Max>
detail::Wide<T, Min, Max> wrap(T value, Min min, Max max) {
  if constexpr (Integer<T> && Integer<Min> && Integer<Max>) {
    return wrapi(to_int32(value), to_int32(min), to_int32(max));
  } else {
    return wrapf(to_float(value), to_float(min), to_float(max));
  }
}

/// Goes from 0 to `length` and back. Even on the first leg it does not return `value` exactly.
inline double pingpong(double value, double length) {
  if (length == 0) {
    return 0;
  }
  const double laps = detail::rounded((value - length) / (length * 2));
  return std::abs(detail::rounded((laps - std::floor(laps)) * length * 2) - length);
}

}  // namespace gd
