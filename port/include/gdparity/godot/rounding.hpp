// Rounding. The integer forms give INT64_MIN for NaN and beyond 64 bits, as on x86-64.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include <gdparity/godot/number.hpp>

namespace gd {

inline double floorf(double x) { return std::floor(x); }
inline double ceilf(double x) { return std::ceil(x); }

namespace detail {
/// Truncating this rounds halves away from zero. MinGW's round() takes 0.49999999999999994 to 1.
inline double plus_almost_half(double x) { return x + std::copysign(0x1.fffffffffffffp-2, x); }
}  // namespace detail

/// Halves go away from zero.
inline double roundf(double x) { return std::trunc(detail::plus_almost_half(x)); }

inline std::int64_t floori(double x) { return to_int(floorf(x)); }
inline std::int64_t ceili(double x) { return to_int(ceilf(x)); }

/// Halves go away from zero.
inline std::int64_t roundi(double x) { return to_int(detail::plus_almost_half(x)); }

/// The nearest multiple of `step`. Unlike `round`, halves go up. A zero step changes nothing.
inline double snappedf(double x, double step) {
  return step == 0 ? x : detail::rounded(floorf(detail::rounded(x / step) + 0.5) * step);
}

/// Computed in doubles, so inexact above 2^53.
inline std::int64_t snappedi(double x, AsInt step) {
  return to_int(snappedf(x, static_cast<double>(step)));
}

/// The place of the first decimal that is not zero, up to 9. Before 4.7 it takes a float32.
inline std::int64_t step_decimals(double x) {
  // Each is a little under a power of ten, so that 0.1 counts although it is stored inexactly.
  constexpr std::array kThresholds{9999e-4, 9999e-5,  9999e-6,  9999e-7,  9999e-8,
                                   9999e-9, 9999e-10, 9999e-11, 9999e-12, 9999e-13};
  const double size = std::abs(detail::is_before(7) ? to_float32(x) : x);
  const double fraction = size - detail::truncate<std::int32_t>(size);
  std::int64_t place = 0;
  for (const double threshold : kThresholds) {
    if (fraction >= threshold) {
      return place;
    }
    ++place;
  }
  return 0;
}

// GDScript's untyped forms, which leave an integer an integer.

inline double floor(Float auto x) { return floorf(x); }
inline double ceil(Float auto x) { return ceilf(x); }
inline double round(Float auto x) { return roundf(x); }
constexpr std::int64_t floor(Integer auto x) { return to_int(x); }
constexpr std::int64_t ceil(Integer auto x) { return to_int(x); }
constexpr std::int64_t round(Integer auto x) { return to_int(x); }

/// The type of the step picks the type of the result.
inline double snapped(Number auto x, Float auto step) { return snappedf(to_float(x), step); }
inline std::int64_t snapped(Number auto x, Integer auto step) {
  return snappedi(to_float(x), step);
}

}  // namespace gd
