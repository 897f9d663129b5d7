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

HWY_BEFORE_NAMESPACE();
namespace gd::batch::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::ScalableTag<std::uint32_t>;
using WordVector = hn::Vec<Words>;
inline constexpr std::size_t kLanes = hn::MaxLanes(Words());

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
    }
  }

  HWY_ALIGN std::array<std::uint64_t, kLanes> multipliers{};
  HWY_ALIGN std::array<std::uint64_t, kLanes> increments{};
};

HWY_INLINE WordVector half_of_states(const LaneJumps& jumps, std::size_t lane,
                                     std::uint64_t state) {
  const States d;
  const auto product = hn::Mul(hn::Load(d, &jumps.multipliers[lane]), hn::Set(d, state));
  return hn::BitCast(Words(), hn::Add(product, hn::Load(d, &jumps.increments[lane])));
}

HWY_INLINE WordVector rotate_right(WordVector value, WordVector bits) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  // Highway 1.0 rotates only by a constant.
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
  const WordVector high = hn::ConcatOdd(Words(), later, earlier);
  // Pcg32::output on the two words of each state, which fits twice as many in a vector.
  const WordVector shifted = hn::Xor(hn::ShiftLeft<5>(high), hn::ShiftRight<27>(low));
  return rotate_right(hn::Xor(shifted, hn::ShiftRight<13>(high)), hn::ShiftRight<27>(high));
}

/// The high word of each 64-bit product; all lanes of `right` are equal.
HWY_INLINE WordVector multiply_high(WordVector left, WordVector right) {
  const auto odd_lanes = hn::BitCast(Words(), hn::ShiftRight<32>(hn::BitCast(States(), left)));
  return hn::OddEven(hn::BitCast(Words(), hn::MulEven(odd_lanes, right)),
                     hn::BitCast(Words(), hn::ShiftRight<32>(hn::MulEven(left, right))));
}

#endif

}  // namespace gd::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
