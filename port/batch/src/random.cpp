#include <gdparity/batch.hpp>

#include "targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "random.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "pcg32-inl.h"

// Each kernel fills whole vectors from the front of `out`, moves `pcg` past the draws that it
// used, and returns how many values it wrote. The scalar call does the rest.
HWY_BEFORE_NAMESPACE();
namespace gd::batch::HWY_NAMESPACE {

using Ints = hn::RebindToSigned<Words>;

constexpr Pcg32::Jump kTwoVectors = Pcg32::jump(2 * kLanes);

std::size_t fill_draws(Pcg32& pcg, std::span<std::uint32_t> out) {
  std::uint64_t state = pcg.state;
  std::size_t done = 0;
  for (; done + 2 * kLanes <= out.size(); done += 2 * kLanes, state = kTwoVectors(state)) {
    hn::StoreU(draws<0, 1>(state), Words(), &out[done]);
    hn::StoreU(draws<kLanes, 1>(state), Words(), &out[done + kLanes]);
  }
  pcg.state = state;
  return done;
}

HWY_INLINE void store_fractions(WordVector draw, float* out) {
  hn::StoreU(hn::Mul(hn::ConvertTo(Floats(), draw), hn::Set(Floats(), 0x1p-32F)), Floats(), out);
}

std::size_t fill_one_draw_floats(Pcg32& pcg, std::span<float> out) {
  std::uint64_t state = pcg.state;
  std::size_t done = 0;
  for (; done + 2 * kLanes <= out.size(); done += 2 * kLanes, state = kTwoVectors(state)) {
    store_fractions(draws<0, 1>(state), &out[done]);
    store_fractions(draws<kLanes, 1>(state), &out[done + kLanes]);
  }
  pcg.state = state;
  return done;
}

// 2^-(32 + leading zeros), for draws that are not 0.
HWY_INLINE hn::Vec<Floats> scale_of(WordVector draw) {
  const WordVector magnitude = hn::BitCast(Words(), magnitude_of(draw));
  const WordVector power = hn::And(magnitude, hn::Set(Words(), 0xFFU << 23));
  return hn::BitCast(Floats(), hn::Sub(power, hn::Set(Words(), 63U << 23)));
}

// Stops early at a zero exponent draw, which is not followed by a significand.
std::size_t fill_two_draw_floats(Pcg32& pcg, std::span<float> out) {
  std::uint64_t state = pcg.state;
  std::size_t done = 0;
  for (; done + kLanes <= out.size(); done += kLanes, state = kTwoVectors(state)) {
    const WordVector exponent = draws<0, 2>(state);
    if (HWY_UNLIKELY(!hn::AllFalse(Words(), hn::Eq(exponent, hn::Zero(Words()))))) {
      break;
    }
    const WordVector significand = hn::Or(draws<1, 2>(state), hn::Set(Words(), 0x80000001U));
    hn::StoreU(hn::Mul(hn::ConvertTo(Floats(), significand), scale_of(exponent)), Floats(),
               &out[done]);
  }
  pcg.state = state;
  return done;
}

// Turns draws into values of a range of at least two.
class RangeWriter {
 public:
  explicit RangeWriter(detail::IntRange range)
      : lowest_(hn::Set(Words(), range.lowest)),
        count_(hn::Set(Words(), range.count)),
        reciprocal_(hn::Set(Words(), range.count == 0 ? 0 : 0xFFFFFFFFU / range.count)),
        threshold_(
            hn::Set(Words(), range.count == 0 ? 0 : Pcg32::rejection_threshold(range.count))) {}

  // Returns how many draws were accepted; may overwrite two whole vectors.
  HWY_INLINE std::size_t write(WordVector first, WordVector second, std::int32_t* out) const {
    if (HWY_LIKELY(hn::AllFalse(Words(), hn::Lt(hn::Min(first, second), threshold_)))) {
      hn::StoreU(value_of(first), Ints(), out);
      hn::StoreU(value_of(second), Ints(), out + kLanes);
      return 2 * kLanes;
    }
    const std::size_t count = write_accepted(first, out);
    return count + write_accepted(second, out + count);
  }

 private:
  HWY_INLINE hn::Vec<Ints> value_of(WordVector draw) const {
    // The quotient by the reciprocal is right, or one too small.
    const WordVector rest = hn::Sub(draw, hn::Mul(multiply_high(draw, reciprocal_), count_));
    return hn::BitCast(Ints(), hn::Add(hn::Min(rest, hn::Sub(rest, count_)), lowest_));
  }

  HWY_INLINE std::size_t write_accepted(WordVector draw, std::int32_t* out) const {
    const auto accepted = hn::RebindMask(Ints(), hn::Not(hn::Lt(draw, threshold_)));
    hn::StoreU(hn::Compress(value_of(draw), accepted), Ints(), out);
    return hn::CountTrue(Ints(), accepted);
  }

  WordVector lowest_;
  WordVector count_;
  WordVector reciprocal_;
  WordVector threshold_;
};

std::size_t fill_range(Pcg32& pcg, std::span<std::int32_t> out, detail::IntRange range) {
  const RangeWriter writer(range);
  std::uint64_t state = pcg.state;
  std::size_t done = 0;
  for (; done + 2 * kLanes <= out.size(); state = kTwoVectors(state)) {
    done += writer.write(draws<0, 1>(state), draws<kLanes, 1>(state), &out[done]);
  }
  pcg.state = state;
  return done;
}

}  // namespace gd::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gd::batch {
namespace {

HWY_EXPORT(fill_draws);
HWY_EXPORT(fill_one_draw_floats);
HWY_EXPORT(fill_two_draw_floats);
HWY_EXPORT(fill_range);

// The most values that a kernel writes in one step, and so the most that it leaves at the end.
constexpr std::size_t kWidestStep = 32;

template <class T, class Kernel, class Scalar, class... Arguments>
void fill(detail::RandomBase& rng, std::span<T> out, Kernel kernel, Scalar scalar,
          Arguments... arguments) {
  while (!out.empty()) {
    Pcg32 pcg{static_cast<std::uint64_t>(rng.get_state())};
    out = out.subspan(kernel(pcg, out, arguments...));
    rng.set_state(static_cast<std::int64_t>(pcg.state));
    // The ragged tail, or the step that the kernel stopped at.
    const std::size_t count = std::min(out.size(), kWidestStep);
    std::generate_n(out.begin(), count, [&] { return static_cast<T>(scalar()); });
    out = out.subspan(count);
  }
}

void fill_randi(detail::RandomBase& rng, std::span<std::uint32_t> out) {
  fill(rng, out, HWY_DYNAMIC_DISPATCH(fill_draws), [&] { return rng.randi(); });
}

void fill_randi_range(detail::RandomBase& rng, std::int64_t from, std::int64_t to,
                      std::span<std::int32_t> out) {
  const detail::IntRange range(from, to);
  if (range.count == 1) {
    std::ranges::fill(out, range.lowest);
    return;
  }
  const auto scalar = [&] { return rng.randi_range(from, to); };
  fill(rng, out, HWY_DYNAMIC_DISPATCH(fill_range), scalar, range);
}

}  // namespace

void randi(RandomNumberGenerator& rng, std::span<std::uint32_t> out) { fill_randi(rng, out); }

void randi(GlobalRandom& rng, std::span<std::uint32_t> out) { fill_randi(rng, out); }

void randf(RandomNumberGenerator& rng, std::span<float> out) {
  fill(rng, out, HWY_DYNAMIC_DISPATCH(fill_two_draw_floats), [&] { return rng.randf(); });
}

void randf(GlobalRandom& rng, std::span<float> out) {
  fill(rng, out, HWY_DYNAMIC_DISPATCH(fill_one_draw_floats), [&] { return rng.randf(); });
}

void randi_range(RandomNumberGenerator& rng, std::int64_t from, std::int64_t to,
                 std::span<std::int32_t> out) {
  fill_randi_range(rng, from, to, out);
}

void randi_range(GlobalRandom& rng, std::int64_t from, std::int64_t to,
                 std::span<std::int32_t> out) {
  fill_randi_range(rng, from, to, out);
}

}  // namespace gd::batch
#endif
