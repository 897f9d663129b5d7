// Functions that Godot takes from the C library, so their last bit belongs to the platform.
#pragma once

#include <gdparity/godot/math_library.hpp>
#include <gdparity/godot/number.hpp>

namespace gd {

inline double sin(double angle) { return math::sin(angle); }
inline double cos(double angle) { return math::cos(angle); }
inline double tan(double angle) { return math::tan(angle); }
inline double atan(double x) { return math::atan(x); }
inline double atan2(double y, double x) { return math::atan2(y, x); }

/// Beyond -1 and 1 it gives the value at that end, not NaN.
inline double asin(double x) { return std::abs(x) > 1 ? std::copysign(PI / 2, x) : math::asin(x); }

/// Beyond -1 and 1 it gives the value at that end, not NaN.
inline double acos(double x) {
  if (x < -1) {
    return PI;
  }
  return x > 1 ? 0 : math::acos(x);
}

inline double sinh(double x) { return math::sinh(x); }
inline double cosh(double x) { return math::cosh(x); }
inline double tanh(double x) { return math::tanh(x); }
inline double asinh(double x) { return math::asinh(x); }
/// 0 below 1, not NaN.
inline double acosh(double x) { return x < 1 ? 0 : math::acosh(x); }
/// Infinite beyond -1 and 1, not NaN.
inline double atanh(double x) { return std::abs(x) >= 1 ? std::copysign(INF, x) : math::atanh(x); }

inline double exp(double x) { return math::exp(x); }
inline double log(double x) { return math::log(x); }
inline double pow(double base, double exponent) { return math::pow(base, exponent); }
/// The same on every platform.
inline double sqrt(double x) { return math::sqrt(x); }

/// 20 * log10(linear).
inline double linear_to_db(double linear) {
  return detail::rounded(log(linear) * 8.685889638065036553);
}

/// 10 ** (db / 20).
inline double db_to_linear(double db) { return exp(db * 0.1151292546497022842); }

}  // namespace gd
