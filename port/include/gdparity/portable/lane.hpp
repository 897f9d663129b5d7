// One double, as the kernels in the -inl.hpp files see it. gdparity::batch gives the same names to
// a SIMD vector and includes the kernels again.
#pragma once

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include <gdparity/godot/float_guard.hpp>
#include <gdparity/godot/inlining.hpp>

namespace gd::portable::detail {

using Real = double;
using Bits = std::uint64_t;
using Mask = bool;

/// The unevaluated sum high + low.
struct Pair {
  Real high;
  Real low;
};

// Fusing changes the speed and never a result: every error bound holds either way.
#if defined(__FMA__) || defined(__ARM_FEATURE_FMA) || defined(__FP_FAST_FMA) || \
    (defined(_MSC_VER) && !defined(__clang__) && (defined(__AVX2__) || defined(_M_ARM64)))
inline constexpr bool kFused = true;
#else
inline constexpr bool kFused = false;
#endif

GDPARITY_ALWAYS_INLINE Real mul_add(Real a, Real b, Real c) {
#if defined(__GNUC__)
  // Without optimisation std::fma calls the C library, and MinGW's is not exact.
  return kFused ? __builtin_fma(a, b, c) : a * b + c;
#else
  return kFused ? std::fma(a, b, c) : a * b + c;
#endif
}
GDPARITY_ALWAYS_INLINE Real magnitude(Real x) { return std::fabs(x); }
GDPARITY_ALWAYS_INLINE Real sign_of(Real x) { return std::copysign(1.0, x); }
GDPARITY_ALWAYS_INLINE Real square_root(Real x) { return std::sqrt(x); }
GDPARITY_ALWAYS_INLINE Real smaller(Real a, Real b) { return a < b ? a : b; }
GDPARITY_ALWAYS_INLINE Real larger(Real a, Real b) { return b < a ? a : b; }
GDPARITY_ALWAYS_INLINE Bits to_bits(Real x) { return std::bit_cast<Bits>(x); }
GDPARITY_ALWAYS_INLINE Real from_bits(Bits bits) { return std::bit_cast<Real>(bits); }
GDPARITY_ALWAYS_INLINE Mask any_set(Bits bits, Bits wanted) { return (bits & wanted) != 0; }
GDPARITY_ALWAYS_INLINE Mask is_positive_normal(Real x) { return (to_bits(x) >> 52) - 1 < 2046; }
GDPARITY_ALWAYS_INLINE Mask both(Mask a, Mask b) { return a && b; }
GDPARITY_ALWAYS_INLINE Mask either(Mask a, Mask b) { return a || b; }
GDPARITY_ALWAYS_INLINE Pair look_up(const double (*table)[2], Bits row) {
  return {table[row][0], table[row][1]};
}

}  // namespace gd::portable::detail
