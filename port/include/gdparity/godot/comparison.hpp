// Signs, extremes and approximate equality. With NaN or reversed bounds, `max` and `maxf`, or
// `clamp` and `clampf`, give different answers, as they do in Godot.
#pragma once

#include <cmath>
#include <cstdint>

#include <gdparity/godot/integer.hpp>
#include <gdparity/godot/number.hpp>

namespace gd {
namespace detail {

template <class T>
inline constexpr T kEpsilon = static_cast<T>(0.00001);

template <class T>
constexpr T lesser(T a, T b) {
  return a < b ? a : b;
}

template <class T>
constexpr T greater(T a, T b) {
  return a > b ? a : b;
}

template <class T>
constexpr T clamped(T value, T low, T high) {
  if (value < low) {
    return low;
  }
  return value > high ? high : value;
}

template <class T>
constexpr T sign_of(T value) {
  return static_cast<T>((value > 0) - (value < 0));
}

template <std::floating_point T>
bool within(T a, T b, T tolerance) {
  return a == b || std::abs(a - b) < tolerance;
}

template <std::floating_point T>
bool nearly_equal(T a, T b) {
  return within(a, b, greater(kEpsilon<T> * std::abs(a), kEpsilon<T>));
}

template <std::floating_point T>
bool nearly_zero(T value) {
  return std::abs(value) < kEpsilon<T>;
}

}  // namespace detail

inline bool is_nan(double x) { return std::isnan(x); }
inline bool is_inf(double x) { return std::isinf(x); }
inline bool is_finite(double x) { return std::isfinite(x); }

/// The tolerance is 1e-5 * abs(a), at least 1e-5, so swapping the arguments can change the answer.
inline bool is_equal_approx(double a, double b) { return detail::nearly_equal(a, b); }
inline bool is_zero_approx(double x) { return detail::nearly_zero(x); }

inline double absf(double x) { return std::abs(x); }
/// INT64_MIN stays itself.
constexpr std::int64_t absi(AsInt x) {
  const std::int64_t value = x;
  return value < 0 ? wrapping_neg(value) : value;
}

/// 0.0 for NaN and for both zeros.
constexpr double signf(double x) { return detail::sign_of(x); }
constexpr std::int64_t signi(AsInt x) { return detail::sign_of<std::int64_t>(x); }

/// `b` if either is NaN.
constexpr double minf(double a, double b) { return detail::lesser(a, b); }
constexpr double maxf(double a, double b) { return detail::greater(a, b); }
constexpr std::int64_t mini(AsInt a, AsInt b) { return detail::lesser<std::int64_t>(a, b); }
constexpr std::int64_t maxi(AsInt a, AsInt b) { return detail::greater<std::int64_t>(a, b); }

/// With reversed bounds, `min` wins for a value below it.
constexpr double clampf(double value, double min, double max) {
  return detail::clamped(value, min, max);
}
constexpr std::int64_t clampi(AsInt value, AsInt min, AsInt max) {
  return detail::clamped<std::int64_t>(value, min, max);
}

// GDScript's untyped forms. They return an int for integers, and a double once a float is involved.

template <Number T>
detail::Wide<T> abs(T x) {
  if constexpr (Integer<T>) {
    return absi(x);
  } else {
    return absf(x);
  }
}

template <Number T>
constexpr detail::Wide<T> sign(T x) {
  return detail::sign_of(static_cast<detail::Wide<T>>(x));
}

/// The first of the smallest; a leading NaN stays.
template <Number First, Number... Rest>
requires(sizeof...(Rest) > 0) constexpr detail::Wide<First, Rest...> min(First first,
                                                                         Rest... rest) {
  using Result = detail::Wide<First, Rest...>;
  auto least = static_cast<Result>(first);
  ((least = detail::lesser(static_cast<Result>(rest), least)), ...);
  return least;
}

/// The first of the largest; a leading NaN stays.
template <Number First, Number... Rest>
requires(sizeof...(Rest) > 0) constexpr detail::Wide<First, Rest...> max(First first,
                                                                         Rest... rest) {
  using Result = detail::Wide<First, Rest...>;
  auto most = static_cast<Result>(first);
  ((most = detail::greater(static_cast<Result>(rest), most)), ...);
  return most;
}

/// With reversed bounds, `high` always wins.
template <Number T, Number Low, Number High>
constexpr detail::Wide<T, Low, High> clamp(T value, Low low, High high) {
  return gd::min(gd::max(value, low), high);
}

}  // namespace gd
