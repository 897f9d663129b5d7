// Correctly rounded elementary functions: the same bits on every compiler, processor and C library.
//
// Each returns the float or double nearest to the true value, ties to even. Zeros and infinities
// behave as in <cmath>; every NaN result is the positive quiet NaN. Nothing allocates or sets
// errno. These are not Godot's bits, which come from the platform's C library: see
// docs/same-bits.md.
#pragma once

#include <gdparity/portable/careful.hpp>

namespace gd::portable {

namespace detail {

/// The fast path's answer if it is sure, else the careful one.
template <auto kCareful, class Guess, class T, class... More>
GDPARITY_ALWAYS_INLINE T finish(const Guess& guess, T first, More... more) {
  const Answer answer = settle(guess);
  if (answer.sure) [[likely]] {
    return static_cast<T>(answer.value);
  }
  return kCareful(first, more...);
}

}  // namespace detail

/// Sine of an angle in radians, of any size.
inline float sin(float x) {
  return detail::finish<detail::Careful<float>::sin>(detail::sinf_estimate(x), x);
}
inline double sin(double x) {
  return detail::finish<detail::Careful<double>::sin>(detail::sin_estimate(x), x);
}

/// Cosine of an angle in radians, of any size.
inline float cos(float x) {
  return detail::finish<detail::Careful<float>::cos>(detail::cosf_estimate(x), x);
}
inline double cos(double x) {
  return detail::finish<detail::Careful<double>::cos>(detail::cos_estimate(x), x);
}

/// Tangent of an angle in radians, of any size.
inline float tan(float x) {
  return detail::finish<detail::Careful<float>::tan>(detail::tanf_estimate(x), x);
}
inline double tan(double x) {
  return detail::finish<detail::Careful<double>::tan>(detail::tan_estimate(x), x);
}

/// Arcsine, in [-pi/2, pi/2]. NaN outside [-1, 1], where gd::asin clamps.
inline float asin(float x) {
  return detail::finish<detail::Careful<float>::asin>(detail::asinf_estimate(x), x);
}
inline double asin(double x) {
  return detail::finish<detail::Careful<double>::asin>(detail::asin_estimate(x), x);
}

/// Arccosine, in [0, pi]. NaN outside [-1, 1], where gd::acos clamps.
inline float acos(float x) {
  return detail::finish<detail::Careful<float>::acos>(detail::acosf_estimate(x), x);
}
inline double acos(double x) {
  return detail::finish<detail::Careful<double>::acos>(detail::acos_estimate(x), x);
}

/// Arctangent, in [-pi/2, pi/2].
inline float atan(float x) {
  return detail::finish<detail::Careful<float>::atan>(detail::atanf_estimate(x), x);
}
inline double atan(double x) {
  return detail::finish<detail::Careful<double>::atan>(detail::atan_estimate(x), x);
}

/// The angle of the vector (x, y), in [-pi, pi].
inline float atan2(float y, float x) {
  return detail::finish<detail::Careful<float>::atan2>(detail::atan2f_estimate(y, x), y, x);
}
inline double atan2(double y, double x) {
  return detail::finish<detail::Careful<double>::atan2>(detail::atan2_estimate(y, x), y, x);
}

/// e to the power of x.
inline float exp(float x) {
  return detail::finish<detail::Careful<float>::exp>(detail::expf_estimate(x), x);
}
inline double exp(double x) {
  return detail::finish<detail::Careful<double>::exp>(detail::exp_estimate(x), x);
}

/// Natural logarithm.
inline float log(float x) {
  return detail::finish<detail::Careful<float>::log>(detail::logf_estimate(x), x);
}
inline double log(double x) {
  return detail::finish<detail::Careful<double>::log>(detail::log_estimate(x), x);
}

/// x to the power of y. NaN for a negative x unless y is an integer.
inline float pow(float x, float y) {
  return detail::finish<detail::Careful<float>::pow>(detail::powf_estimate(x, y), x, y);
}
inline double pow(double x, double y) {
  return detail::finish<detail::Careful<double>::pow>(detail::pow_estimate(x, y), x, y);
}

}  // namespace gd::portable
