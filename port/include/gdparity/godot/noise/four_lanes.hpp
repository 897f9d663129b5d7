// Four octaves of one point at once, in the 128-bit vectors that every x86-64 processor has. These
// are the names of lane.hpp again, on the vector types of g++ and clang.
#pragma once

#include <cstdint>

#include <gdparity/godot/inlining.hpp>
#include <gdparity/godot/noise/gradients.hpp>
#include <gdparity/godot/noise/random_vectors.hpp>
#include <gdparity/godot/noise/settings.hpp>

#if defined(__GNUC__) && defined(__x86_64__)
#define GDPARITY_NOISE_HAS_FOUR_LANES

namespace gd::detail::noise::four {

using Floats [[gnu::vector_size(16)]] = float;
using Words [[gnu::vector_size(16)]] = std::uint32_t;
using Integers [[gnu::vector_size(16)]] = std::int32_t;

struct Real {
  Real() = default;
  GDPARITY_ALWAYS_INLINE Real(float constant) : value{constant, constant, constant, constant} {}
  GDPARITY_ALWAYS_INLINE Real(Floats lanes) : value(lanes) {}
  Floats value;
};

struct Whole {
  Whole() = default;
  GDPARITY_ALWAYS_INLINE Whole(std::uint32_t constant)
      : value{constant, constant, constant, constant} {}
  GDPARITY_ALWAYS_INLINE Whole(Words lanes) : value(lanes) {}
  Words value;
};

/// All ones or zero in each lane.
struct Mask {
  Integers value;
};

template <int Size>
struct Point {
  Real at[Size];
};

GDPARITY_ALWAYS_INLINE Real operator+(Real a, Real b) { return a.value + b.value; }
GDPARITY_ALWAYS_INLINE Real operator-(Real a, Real b) { return a.value - b.value; }
GDPARITY_ALWAYS_INLINE Real operator/(Real a, Real b) { return a.value / b.value; }
GDPARITY_ALWAYS_INLINE Real operator-(Real x) { return -x.value; }
GDPARITY_ALWAYS_INLINE Real operator*(Real a, Real b) {
  Floats product = a.value * b.value;
  __asm__("" : "+x"(product));  // As in `rounded`.
  return product;
}

GDPARITY_ALWAYS_INLINE Whole operator+(Whole a, Whole b) { return a.value + b.value; }
GDPARITY_ALWAYS_INLINE Whole operator-(Whole a, Whole b) { return a.value - b.value; }
GDPARITY_ALWAYS_INLINE Whole operator*(Whole a, Whole b) { return a.value * b.value; }
GDPARITY_ALWAYS_INLINE Whole operator&(Whole a, Whole b) { return a.value & b.value; }
GDPARITY_ALWAYS_INLINE Whole operator|(Whole a, Whole b) { return a.value | b.value; }
GDPARITY_ALWAYS_INLINE Whole operator^(Whole a, Whole b) { return a.value ^ b.value; }
GDPARITY_ALWAYS_INLINE Whole operator<<(Whole a, int count) { return a.value << count; }
GDPARITY_ALWAYS_INLINE Whole operator>>(Whole a, int count) { return a.value >> count; }
GDPARITY_ALWAYS_INLINE Whole to_bits(Real x) { return Words(x.value); }
GDPARITY_ALWAYS_INLINE Real from_bits(Whole bits) { return Floats(bits.value); }

GDPARITY_ALWAYS_INLINE Mask operator<(Real a, Real b) { return {a.value < b.value}; }
GDPARITY_ALWAYS_INLINE Mask operator<=(Real a, Real b) { return {a.value <= b.value}; }
GDPARITY_ALWAYS_INLINE Mask operator!(Mask mask) { return {~mask.value}; }
GDPARITY_ALWAYS_INLINE Mask both(Mask a, Mask b) { return {a.value & b.value}; }
GDPARITY_ALWAYS_INLINE Mask either(Mask a, Mask b) { return {a.value | b.value}; }
GDPARITY_ALWAYS_INLINE bool any(Mask /*mask*/) { return true; }
GDPARITY_ALWAYS_INLINE Whole minus_one_if(Mask mask) { return Words(mask.value); }
GDPARITY_ALWAYS_INLINE Whole select_whole(Mask mask, Whole a, Whole b) {
  return b ^ ((a ^ b) & Words(mask.value));
}
GDPARITY_ALWAYS_INLINE Real select(Mask mask, Real a, Real b) {
  return from_bits(select_whole(mask, to_bits(a), to_bits(b)));
}

GDPARITY_ALWAYS_INLINE Real smaller(Real a, Real b) {
  return __builtin_ia32_minps(a.value, b.value);
}
GDPARITY_ALWAYS_INLINE Real larger(Real a, Real b) {
  return __builtin_ia32_maxps(a.value, b.value);
}
GDPARITY_ALWAYS_INLINE Real magnitude(Real x) { return from_bits(to_bits(x) & 0x7FFFFFFFU); }
GDPARITY_ALWAYS_INLINE Real square_root(Real x) { return __builtin_ia32_sqrtps(x.value); }
GDPARITY_ALWAYS_INLINE Whole truncated(Real x) { return Words(__builtin_ia32_cvttps2dq(x.value)); }
GDPARITY_ALWAYS_INLINE Real to_real(Whole n) {
  return __builtin_convertvector(Integers(n.value), Floats);
}

GDPARITY_ALWAYS_INLINE Whole look_up(const std::uint32_t (&table)[4], Whole index) {
  const Mask odd = {Integers(index.value << 31) >> 31};
  return select_whole({Integers(index.value) > 1}, select_whole(odd, table[3], table[2]),
                      select_whole(odd, table[1], table[0]));
}

GDPARITY_ALWAYS_INLINE Real look_up(const float (&table)[4], Whole index) {
  const std::uint32_t bits[4] = {to_bits(table[0]).value[0], to_bits(table[1]).value[0],
                                 to_bits(table[2]).value[0], to_bits(table[3]).value[0]};
  return from_bits(look_up(bits, index));
}

template <int Half>
GDPARITY_ALWAYS_INLINE Floats interleaved(Floats a, Floats b) {
  return Floats{a[2 * Half], b[2 * Half], a[2 * Half + 1], b[2 * Half + 1]};
}

template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> row_at(const float* table, Whole start) {
  // Keeps the compiler from extracting each lane, which is slower than a trip through memory.
  __asm__("" : "+m"(start));
  Floats rows[4];
  GDPARITY_UNROLL
  for (int lane = 0; lane < 4; ++lane) {
    __builtin_memcpy(&rows[lane], table + start.value[lane], sizeof(Floats));
  }
  const Floats even = interleaved<0>(rows[0], rows[2]);
  const Floats odd = interleaved<0>(rows[1], rows[3]);
  if constexpr (Size == 2) {
    return {{interleaved<0>(even, odd), interleaved<1>(even, odd)}};
  } else {
    return {{interleaved<0>(even, odd), interleaved<1>(even, odd),
             interleaved<0>(interleaved<1>(rows[0], rows[2]), interleaved<1>(rows[1], rows[3]))}};
  }
}

template <int Size>
GDPARITY_ALWAYS_INLINE Point<Size> gradient(Whole bits) {
  return row_at<Size>(kGradients<Size>.values, bits & (256U - Gradients<Size>::kStride));
}

#include <gdparity/godot/noise/kernels-inl.hpp>

}  // namespace gd::detail::noise::four
#endif
