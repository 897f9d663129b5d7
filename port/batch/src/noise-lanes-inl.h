// The names of <gdparity/godot/noise/lane.hpp> for a vector of floats, and the kernels built on
// them. Include this inside a namespace for each of Highway's targets that has vectors.

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Words = hn::RebindToUnsigned<Floats>;
using Integers = hn::RebindToSigned<Floats>;
using Bytes = hn::Repartition<std::uint8_t, Floats>;
constexpr std::size_t kLanes = hn::MaxLanes(Floats());

/// The kernels rely on the conversion from a constant, which Highway's own vectors lack.
template <class Tag>
struct Lanes {
  Lanes() = default;
  HWY_INLINE Lanes(hn::TFromD<Tag> constant) : value(hn::Set(Tag(), constant)) {}
  HWY_INLINE Lanes(hn::Vec<Tag> lanes) : value(lanes) {}
  hn::Vec<Tag> value;
};

using Real = Lanes<Floats>;
using Whole = Lanes<Words>;

struct Mask {
  hn::Mask<Floats> value;
};

template <int Size>
struct Point {
  Real at[Size];
};

HWY_INLINE Real operator+(Real a, Real b) { return hn::Add(a.value, b.value); }
HWY_INLINE Real operator-(Real a, Real b) { return hn::Sub(a.value, b.value); }
HWY_INLINE Real operator*(Real a, Real b) { return hn::Mul(a.value, b.value); }
HWY_INLINE Real operator/(Real a, Real b) { return hn::Div(a.value, b.value); }
HWY_INLINE Real operator-(Real x) { return hn::Neg(x.value); }
HWY_INLINE Mask operator<(Real a, Real b) { return {hn::Lt(a.value, b.value)}; }
HWY_INLINE Mask operator<=(Real a, Real b) { return {hn::Le(a.value, b.value)}; }
HWY_INLINE Real magnitude(Real x) { return hn::Abs(x.value); }
HWY_INLINE Real square_root(Real x) { return hn::Sqrt(x.value); }

HWY_INLINE Whole operator+(Whole a, Whole b) { return hn::Add(a.value, b.value); }
HWY_INLINE Whole operator-(Whole a, Whole b) { return hn::Sub(a.value, b.value); }
HWY_INLINE Whole operator*(Whole a, Whole b) { return hn::Mul(a.value, b.value); }
HWY_INLINE Whole operator&(Whole a, Whole b) { return hn::And(a.value, b.value); }
HWY_INLINE Whole operator|(Whole a, Whole b) { return hn::Or(a.value, b.value); }
HWY_INLINE Whole operator^(Whole a, Whole b) { return hn::Xor(a.value, b.value); }
HWY_INLINE Whole operator<<(Whole a, int count) { return hn::ShiftLeftSame(a.value, count); }
HWY_INLINE Whole operator>>(Whole a, int count) { return hn::ShiftRightSame(a.value, count); }
HWY_INLINE Real from_bits(Whole bits) { return hn::BitCast(Floats(), bits.value); }
HWY_INLINE Whole to_bits(Real x) { return hn::BitCast(Words(), x.value); }
HWY_INLINE Real to_real(Whole n) {
  return hn::ConvertTo(Floats(), hn::BitCast(Integers(), n.value));
}

HWY_INLINE Mask operator!(Mask mask) { return {hn::Not(mask.value)}; }
HWY_INLINE Mask both(Mask a, Mask b) { return {hn::And(a.value, b.value)}; }
HWY_INLINE Mask either(Mask a, Mask b) { return {hn::Or(a.value, b.value)}; }
/// Some lane nearly always wants the work, so asking would cost more than it saves.
HWY_INLINE bool any(Mask /*mask*/) { return true; }
HWY_INLINE bool all(Mask mask) { return hn::AllTrue(Floats(), mask.value); }
HWY_INLINE Real select(Mask mask, Real a, Real b) {
  return hn::IfThenElse(mask.value, a.value, b.value);
}
HWY_INLINE Whole select_whole(Mask mask, Whole a, Whole b) {
  return to_bits(select(mask, from_bits(a), from_bits(b)));
}
HWY_INLINE Whole minus_one_if(Mask mask) { return to_bits(hn::VecFromMask(Floats(), mask.value)); }

// Highway's Min, Max and ConvertTo treat NaN and large values in each processor's way, or saturate.
// The x86 instructions do just what the engine does.
#if HWY_ARCH_X86
HWY_INLINE Real smaller(Real a, Real b) { return hn::Min(a.value, b.value); }
HWY_INLINE Real larger(Real a, Real b) { return hn::Max(a.value, b.value); }
#else
HWY_INLINE Real smaller(Real a, Real b) { return select(a < b, a, b); }
HWY_INLINE Real larger(Real a, Real b) { return select(b < a, a, b); }
#endif

HWY_INLINE Whole truncated(Real x) {
#if HWY_TARGET == HWY_AVX2
  return hn::Vec<Words>{_mm256_cvttps_epi32(x.value.raw)};
#elif HWY_ARCH_X86 && HWY_MAX_BYTES == 64
  return hn::Vec<Words>{_mm512_cvttps_epi32(x.value.raw)};
#else
  const Whole saturated = hn::BitCast(Words(), hn::ConvertTo(Integers(), x.value));
  return select_whole(magnitude(x) < 0x1p31F, saturated, 1U << 31);
#endif
}

/// Each lane's choice among the lanes of `table`.
HWY_INLINE Whole pick(Whole table, Whole index) {
  return hn::TableLookupLanes(table.value, hn::IndicesFromVec(Words(), index.value));
}

HWY_INLINE Whole look_up(const std::uint32_t (&table)[4], Whole index) {
  return pick(hn::LoadDup128(Words(), table), index);
}

HWY_INLINE Real look_up(const float (&table)[4], Whole index) {
  return from_bits(pick(to_bits(hn::LoadDup128(Floats(), table)), index));
}

/// In each block of four lanes, the four floats that one lane of that block asks for.
template <class Tag>
HWY_INLINE hn::Vec<Tag> rows_by_block(Tag tag, const float* table, const std::uint32_t* start) {
  constexpr std::size_t kCount = hn::MaxLanes(Tag());
  if constexpr (kCount == 4) {
    return hn::LoadU(tag, table + *start);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, rows_by_block(half, table, start + kCount / 2),
                       rows_by_block(half, table, start));
  }
}

// Loading whole rows and transposing them is faster than a gather for each axis.
template <int Size>
HWY_INLINE Point<Size> row_at(const float* table, Whole start) {
  HWY_ALIGN std::uint32_t starts[kLanes];
  hn::Store(start.value, Words(), starts);
  // Keeps the compiler from extracting each lane, which is slower than this trip through memory.
  __asm__("" : "+m"(starts));
  const Floats tag;
  const auto a = rows_by_block(tag, table, starts);
  const auto b = rows_by_block(tag, table, starts + 1);
  const auto c = rows_by_block(tag, table, starts + 2);
  const auto d = rows_by_block(tag, table, starts + 3);
  const auto even = hn::InterleaveLower(tag, a, c);
  const auto odd = hn::InterleaveLower(tag, b, d);
  Point<Size> row;
  row.at[0] = hn::InterleaveLower(tag, even, odd);
  row.at[1] = hn::InterleaveUpper(tag, even, odd);
  if constexpr (Size == 3) {
    row.at[2] =
        hn::InterleaveLower(tag, hn::InterleaveUpper(tag, a, c), hn::InterleaveUpper(tag, b, d));
  }
  return row;
}

#if HWY_ARCH_X86

/// The entry that the low three bits of each index name: x86 ignores the rest.
HWY_INLINE Whole one_of_eight(const std::uint32_t (&twice)[16], Whole index) {
  using Indices = decltype(hn::IndicesFromVec(Words(), index.value));
  return hn::TableLookupLanes(hn::Load(Words(), twice), Indices{index.value.raw});
}

// The gradients repeat so much that they fit into registers, and need no gather.
template <int Size>
HWY_INLINE Point<Size> gradient(Whole bits) {
  const PackedGradients<Size>& packed = kPackedGradients<Size>;
  const Whole run = (bits >> 4) & 15U;
  const auto shift = hn::TableLookupBytes(hn::LoadDup128(Bytes(), packed.code_shift), run.value);
  const Whole code = hn::Shr(one_of_eight(packed.codes, bits >> (Size - 1)).value, shift);
  const Whole x = one_of_eight(packed.components[0], code);
  const Whole y = one_of_eight(packed.components[1], code);
  if constexpr (Size == 2) {
    return {{from_bits(x ^ (code << 28)), from_bits(y ^ ((code << 27) & (1U << 31)))}};
  } else {
    return {{from_bits(x), from_bits(y), from_bits(one_of_eight(packed.components[2], code >> 3))}};
  }
}

#else

template <int Size>
HWY_INLINE Point<Size> gradient(Whole bits) {
  return row_at<Size>(kGradients<Size>.values, bits & (256U - Gradients<Size>::kStride));
}

#endif

#include <gdparity/godot/noise/kernels-inl.hpp>

template <int Type, int Size>
struct Octaves : OctavesInTurn<Type, Size> {};

#include <gdparity/godot/noise/fractal-inl.hpp>
