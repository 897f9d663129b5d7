// One point at a time, as the kernels in the -inl.hpp files see it. gdparity::batch gives the same
// names to SIMD vectors and includes the kernels again.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

#include <gdparity/godot/inlining.hpp>
#include <gdparity/godot/noise/four_lanes.hpp>
#include <gdparity/godot/noise/gradients.hpp>
#include <gdparity/godot/noise/random_vectors.hpp>
#include <gdparity/godot/noise/settings.hpp>

namespace gd::detail::noise::single {

/// A float32 whose products are never fused into a sum.
struct Real {
  Real() = default;
  GDPARITY_ALWAYS_INLINE constexpr Real(float constant) : value(constant) {}
  float value;
};

/// 32 bits that wrap. As a number they are signed.
using Whole = std::uint32_t;
using Mask = bool;

template <int Size>
struct Point {
  Real at[Size];
};

GDPARITY_ALWAYS_INLINE Real operator+(Real a, Real b) { return a.value + b.value; }
GDPARITY_ALWAYS_INLINE Real operator-(Real a, Real b) { return a.value - b.value; }
GDPARITY_ALWAYS_INLINE Real operator*(Real a, Real b) { return rounded(a.value * b.value); }
GDPARITY_ALWAYS_INLINE Real operator/(Real a, Real b) { return a.value / b.value; }
GDPARITY_ALWAYS_INLINE Real operator-(Real x) { return -x.value; }
GDPARITY_ALWAYS_INLINE Mask operator<(Real a, Real b) { return a.value < b.value; }
GDPARITY_ALWAYS_INLINE Mask operator<=(Real a, Real b) { return a.value <= b.value; }
GDPARITY_ALWAYS_INLINE Mask both(Mask a, Mask b) { return a && b; }
GDPARITY_ALWAYS_INLINE Mask either(Mask a, Mask b) { return a || b; }
GDPARITY_ALWAYS_INLINE Mask any(Mask mask) { return mask; }
GDPARITY_ALWAYS_INLINE bool all(Mask mask) { return mask; }
GDPARITY_ALWAYS_INLINE Whole minus_one_if(Mask mask) { return 0U - Whole{mask}; }
GDPARITY_ALWAYS_INLINE Real select(Mask mask, Real a, Real b) { return mask ? a.value : b.value; }
GDPARITY_ALWAYS_INLINE Whole select_whole(Mask mask, Whole a, Whole b) { return mask ? a : b; }
GDPARITY_ALWAYS_INLINE Real smaller(Real a, Real b) { return select(a < b, a, b); }
GDPARITY_ALWAYS_INLINE Real larger(Real a, Real b) { return select(b < a, a, b); }
GDPARITY_ALWAYS_INLINE Real magnitude(Real x) { return std::fabs(x.value); }
GDPARITY_ALWAYS_INLINE Real square_root(Real x) { return std::sqrt(x.value); }
GDPARITY_ALWAYS_INLINE Real to_real(Whole n) {
  return static_cast<float>(static_cast<std::int32_t>(n));
}

/// Toward zero. NaN and values out of range give the most negative integer, as on x86-64.
GDPARITY_ALWAYS_INLINE Whole truncated(Real x) {
#if defined(__GNUC__) && defined(__x86_64__) && !defined(__AVX__)
  Whole whole = 0;
  __asm__("cvttss2si %1, %0" : "=r"(whole) : "x"(x.value));
  return whole;
#else
  return std::fabs(x.value) < 0x1p31F ? static_cast<std::int32_t>(x.value) : INT32_MIN;
#endif
}

GDPARITY_ALWAYS_INLINE Real look_up(const float (&table)[4], Whole index) { return table[index]; }
GDPARITY_ALWAYS_INLINE Whole look_up(const std::uint32_t (&table)[4], Whole index) {
  return table[index];
}

/// The floats that start at `table[start]`.
template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> row_at(const float* table, Whole start) {
  const float* row = table + start;
  if constexpr (Size == 2) {
    return {{row[0], row[1]}};
  } else {
    return {{row[0], row[1], row[2]}};
  }
}

/// The row of kGradients that bits 1 to 7 name in 2D, and bits 2 to 7 in 3D.
template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> gradient(Whole bits) {
  return row_at<Size>(kGradients<Size>.values, bits & (256U - Gradients<Size>::kStride));
}

#include <gdparity/godot/noise/kernels-inl.hpp>

template <int Type, int Size>
struct Octaves : OctavesInTurn<Type, Size> {
#ifdef GDPARITY_NOISE_HAS_FOUR_LANES
  /// Works four octaves out at once where at least three are left.
  GDPARITY_ALWAYS_INLINE Real next(const Settings& settings, std::int32_t left) {
    if (taken == 4) {
      if (left < 3) {
        return OctavesInTurn<Type, Size>::next(settings, left);
      }
      work_ahead(settings);
    }
    return ahead[taken++];
  }

  GDPARITY_ALWAYS_INLINE void work_ahead(const Settings& settings) {
    const four::Whole seeds = this->seed + four::Words{0, 1, 2, 3};
    Point<Size> each[4];
    GDPARITY_UNROLL
    for (Point<Size>& one : each) {
      one = this->point;
      this->advance(settings);
    }
    four::Point<Size> points;
    GDPARITY_EACH_AXIS {
      points.at[axis] = four::Floats{each[0].at[axis].value, each[1].at[axis].value,
                                     each[2].at[axis].value, each[3].at[axis].value};
    }
    ahead = four::octave_of<Type>(settings, seeds, points).value;
    taken = 0;
  }

  four::Floats ahead = {};
  int taken = 4;
#endif
};

#include <gdparity/godot/noise/fractal-inl.hpp>

template <int Size>
float noise_at(const Settings& settings, Point<Size> point) {
  Real result;
  fill_noise(settings, &point, &result, 1);
  return result.value;
}

}  // namespace gd::detail::noise::single
