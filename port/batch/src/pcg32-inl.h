// PCG32 a vector at a time. Highway includes this file once for each instruction set.
#if defined(GDPARITY_PCG32_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GDPARITY_PCG32_INL_H
#undef GDPARITY_PCG32_INL_H
#else
#define GDPARITY_PCG32_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include <gdparity/godot/pcg32.hpp>

// Guards three instructions that Highway 1.0 has no name for.
#undef GDPARITY_AVX512
#define GDPARITY_AVX512 (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3)

HWY_BEFORE_NAMESPACE();
namespace gd::batch::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::ScalableTag<std::uint32_t>;
using Floats = hn::Rebind<float, Words>;
using WordVector = hn::Vec<Words>;
inline constexpr std::size_t kLanes = hn::MaxLanes(Words());

/// Floats whose exponents are the positions of the highest set bits.
HWY_INLINE hn::Vec<Floats> magnitude_of(WordVector value) {
#if GDPARITY_AVX512
  return {
      _mm512_maskz_cvt_roundepu32_ps(0xFFFF, value.raw, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC)};
#else
  // With the bit under the highest cleared, conversion cannot round up to the next power of two.
  return hn::ConvertTo(Floats(), hn::AndNot(hn::ShiftRight<1>(value), value));
#endif
}

#if HWY_TARGET == HWY_SCALAR

template <std::size_t kFirst, std::size_t kStride>
HWY_INLINE WordVector draws(std::uint64_t state) {
  constexpr Pcg32::Jump kJump = Pcg32::jump(kFirst);
  return hn::Set(Words(), Pcg32::output(kJump(state)));
}

HWY_INLINE WordVector multiply_high(WordVector left, WordVector right) {
  return hn::Set(Words(), (std::uint64_t{hn::GetLane(left)} * hn::GetLane(right)) >> 32);
}

#else

using States = hn::RepartitionToWide<Words>;

// For each lane, the jump from a block's first state to that lane's draw.
struct LaneJumps {
  constexpr LaneJumps(std::size_t first, std::size_t stride) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const Pcg32::Jump jump = Pcg32::jump(first + lane * stride);
      multipliers[lane] = jump.multiplier;
      increments[lane] = jump.increment;
      low_words[lane] = static_cast<std::uint32_t>(jump.multiplier);
      high_words[lane] = static_cast<std::uint32_t>(jump.multiplier >> 32);
    }
  }

  HWY_ALIGN std::array<std::uint64_t, kLanes> multipliers{};
  HWY_ALIGN std::array<std::uint64_t, kLanes> increments{};
  HWY_ALIGN std::array<std::uint32_t, kLanes> low_words{};
  HWY_ALIGN std::array<std::uint32_t, kLanes> high_words{};
};

HWY_INLINE WordVector low_word(std::uint64_t value) {
  return hn::Set(Words(), static_cast<std::uint32_t>(value));
}

// Without a 64-bit multiplication, the products that touch only a state's high word are left out
// here and added later, where a vector holds twice as many.
inline constexpr bool kWideProduct = GDPARITY_AVX512;

HWY_INLINE WordVector half_of_states(const LaneJumps& jumps, std::size_t lane,
                                     std::uint64_t state) {
  const auto multipliers = hn::Load(States(), &jumps.multipliers[lane]);
  const auto product = kWideProduct
                           ? hn::Mul(multipliers, hn::Set(States(), state))
                           : hn::MulEven(hn::BitCast(Words(), multipliers), low_word(state));
  return hn::BitCast(Words(), hn::Add(product, hn::Load(States(), &jumps.increments[lane])));
}

HWY_INLINE WordVector cross_products(const LaneJumps& jumps, std::uint64_t state) {
  return hn::Add(hn::Mul(hn::Load(Words(), jumps.high_words.data()), low_word(state)),
                 hn::Mul(hn::Load(Words(), jumps.low_words.data()), low_word(state >> 32)));
}

HWY_INLINE WordVector rotate_right(WordVector value, WordVector bits) {
#if GDPARITY_AVX512
  return WordVector{_mm512_rorv_epi32(value.raw, bits.raw)};
#else
  const WordVector rest = hn::Xor(bits, hn::Set(Words(), 31));
  return hn::Or(hn::Shr(value, bits), hn::Shl(hn::Add(value, value), rest));
#endif
}

/// Draws number kFirst, kFirst + kStride and so on of a generator in `state`. Every lane jumps
/// there from the one scalar state, so no vector waits for an earlier one.
template <std::size_t kFirst, std::size_t kStride>
HWY_INLINE WordVector draws(std::uint64_t state) {
  static constexpr LaneJumps kJumps(kFirst, kStride);
  const WordVector earlier = half_of_states(kJumps, 0, state);
  const WordVector later = half_of_states(kJumps, kLanes / 2, state);
  const WordVector low = hn::ConcatEven(Words(), later, earlier);
  WordVector high = hn::ConcatOdd(Words(), later, earlier);
  if constexpr (!kWideProduct) {
    high = hn::Add(high, cross_products(kJumps, state));
  }
  // Pcg32::output on the two words of each state, which fits twice as many in a vector.
  const WordVector shifted = hn::Xor(hn::ShiftLeft<5>(high), hn::ShiftRight<27>(low));
  return rotate_right(hn::Xor(shifted, hn::ShiftRight<13>(high)), hn::ShiftRight<27>(high));
}

/// The high word of each 64-bit product; all lanes of `right` are equal.
HWY_INLINE WordVector multiply_high(WordVector left, WordVector right) {
  const WordVector even = hn::BitCast(Words(), hn::MulEven(left, right));
  const WordVector odd = hn::BitCast(Words(), hn::MulEven(hn::DupOdd(left), right));
#if GDPARITY_AVX512
  return WordVector{_mm512_mask_shuffle_epi32(odd.raw, 0x5555, even.raw, _MM_PERM_DDBB)};
#else
  return hn::OddEven(odd, hn::DupOdd(even));
#endif
}

#endif

}  // namespace gd::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
