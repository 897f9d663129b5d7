// The one place through which `gd::` reaches C library functions whose bits vary by platform.
// Defining GDPARITY_PORTABLE_MATH, for the whole program, takes them from gd::portable instead.
#pragma once

#include <cmath>
#include <concepts>

#include <gdparity/godot/float_guard.hpp>

#ifdef GDPARITY_PORTABLE_MATH
#include <gdparity/portable.hpp>
#endif

#if defined(__MINGW32__) && defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace gd::math {

#ifdef GDPARITY_PORTABLE_MATH
namespace source = ::gd::portable;
#elif defined(GDPARITY_MATH_SOURCE)
namespace source = GDPARITY_MATH_SOURCE;  // The C library's own, which chooses at run time.
#else
namespace source = ::std;
#endif

/// Hides a value from the optimiser, which would otherwise fold sin(constant) with its own
/// rounding, turn pow(x, 2) into x * x, or merge sin and cos into one sincos with other bits.
template <std::floating_point T>
T opaque(T value) {
  const volatile T hidden = value;
  return hidden;
}

// clang-format off
template <std::floating_point T> T sin(T x) { return source::sin(opaque(x)); }
template <std::floating_point T> T cos(T x) { return source::cos(opaque(x)); }
template <std::floating_point T> T tan(T x) { return source::tan(opaque(x)); }
template <std::floating_point T> T asin(T x) { return source::asin(opaque(x)); }
template <std::floating_point T> T acos(T x) { return source::acos(opaque(x)); }
template <std::floating_point T> T atan(T x) { return source::atan(opaque(x)); }
template <std::floating_point T> T atan2(T y, T x) { return source::atan2(opaque(y), opaque(x)); }
template <std::floating_point T> T exp(T x) { return source::exp(opaque(x)); }
template <std::floating_point T> T log(T x) { return source::log(opaque(x)); }
template <std::floating_point T> T pow(T x, T y) { return source::pow(opaque(x), opaque(y)); }

// gd::portable has none of these, so they always come from the C library.
template <std::floating_point T> T sinh(T x) { return std::sinh(opaque(x)); }
template <std::floating_point T> T cosh(T x) { return std::cosh(opaque(x)); }
template <std::floating_point T> T tanh(T x) { return std::tanh(opaque(x)); }
template <std::floating_point T> T asinh(T x) { return std::asinh(opaque(x)); }
template <std::floating_point T> T acosh(T x) { return std::acosh(opaque(x)); }
template <std::floating_point T> T atanh(T x) { return std::atanh(opaque(x)); }
template <std::floating_point T> T cbrt(T x) { return std::cbrt(opaque(x)); }

// IEEE 754 fixes every bit of these two.
template <std::floating_point T> T sqrt(T x) { return std::sqrt(x); }
template <std::floating_point T> T fmod(T x, T y) { return std::fmod(x, y); }
// clang-format on

#if defined(__MINGW32__) && defined(__SSE2__)
/// Without optimisation std::sqrt calls MinGW's, which rounds to 80 bits first.
template <>
inline double sqrt(double x) {
  return _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(x)));
}
#endif

}  // namespace gd::math
