#include "scheduling.hpp"

#include <algorithm>
#include <array>

#include <gdparity/batch.hpp>
#include <gdparity/portable.hpp>

#include "spans.hpp"
#include "targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "math.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gd::portable::detail::HWY_NAMESPACE {

using Floats = hn::Rebind<float, Doubles>;

template <class T>
HWY_INLINE Real load(const T* in) {
  Real x;
  GDPARITY_EACH_PART {
    if constexpr (sizeof(T) == 4) {
      x.part[i] = hn::PromoteTo(Doubles(), hn::LoadU(Floats(), in + i * kWidth));
    } else {
      x.part[i] = hn::LoadU(Doubles(), in + i * kWidth);
    }
  }
  return x;
}

template <class T>
HWY_INLINE void store(Real x, T* out) {
  GDPARITY_EACH_PART {
    if constexpr (sizeof(T) == 4) {
      hn::StoreU(hn::DemoteTo(Floats(), x.part[i]), Floats(), out + i * kWidth);
    } else {
      hn::StoreU(x.part[i], Doubles(), out + i * kWidth);
    }
  }
}

HWY_INLINE bool all_lanes(Mask mask) {
  auto all = mask.part[0];
  GDPARITY_EACH_PART { all = hn::And(all, mask.part[i]); }
  return hn::AllTrue(Doubles(), all);
}

HWY_INLINE std::uint32_t false_lanes(Mask mask) {
  std::uint32_t lanes = 0;
  GDPARITY_EACH_PART {
    std::uint8_t bits[8];
    hn::StoreMaskBits(Doubles(), hn::Not(mask.part[i]), bits);
    lanes |= std::uint32_t{bits[0]} << (i * kWidth);
  }
  return lanes;
}

// Stores `results`, with the careful path's for each lane whose bit is set in `unsure`.
template <auto kCareful, class T, class... Inputs>
HWY_NOINLINE void store_mended(T* results, std::uint32_t unsure, T* out, const Inputs*... in) {
  for (; unsure != 0; unsure &= unsure - 1) {
    const int lane = std::countr_zero(unsure);
    results[lane] = kCareful(in[lane]...);
  }
  std::copy_n(results, kLanes, out);
}

template <auto kEstimate, auto kCareful, class T, class... Inputs>
HWY_NOINLINE HWY_FLATTEN void map_vectors(std::size_t count, T* out, const Inputs*... in) {
  for (std::size_t i = 0; i < count; i += kLanes) {
    const Answer answer = settle(kEstimate(load(in + i)...));
    if (HWY_LIKELY(all_lanes(answer.sure))) {
      store(answer.value, out + i);
    } else {
      T results[kLanes];
      store(answer.value, results);
      store_mended<kCareful>(results, false_lanes(answer.sure), out + i, (in + i)...);
    }
  }
}

// The ragged end of an input, filled up with a value that every fast path takes.
template <class T>
HWY_INLINE std::array<T, kLanes> padded(const T* in, std::size_t count) {
  std::array<T, kLanes> lanes;
  lanes.fill(0.5);
  std::copy_n(in, count, lanes.begin());
  return lanes;
}

template <auto kEstimate, auto kCareful, class T, class... Inputs>
HWY_INLINE void map(std::span<T> out, const Inputs*... in) {
  const std::size_t rest = out.size() % kLanes;
  const std::size_t whole = out.size() - rest;
  map_vectors<kEstimate, kCareful>(whole, out.data(), in...);
  if (rest != 0) {
    std::array<T, kLanes> last;
    map_vectors<kEstimate, kCareful>(kLanes, last.data(), padded(in + whole, rest).data()...);
    std::copy_n(last.begin(), rest, &out[whole]);
  }
}

// Highway dispatches plain functions only, so each needs a name of its own.
#define GDPARITY_UNARY(T, name, kernel)                \
  void map_##kernel(std::span<T> out, const T* in) {   \
    map<kernel##_estimate, Careful<T>::name>(out, in); \
  }
#define GDPARITY_BINARY(T, name, kernel)                                 \
  void map_##kernel(std::span<T> out, const T* first, const T* second) { \
    map<kernel##_estimate, Careful<T>::name>(out, first, second);        \
  }
#include "math_functions.inc"

}  // namespace gd::portable::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gd::portable::detail {
#define GDPARITY_UNARY(T, name, kernel) HWY_EXPORT(map_##kernel);
#define GDPARITY_BINARY GDPARITY_UNARY
#include "math_functions.inc"
}  // namespace gd::portable::detail

namespace gd::batch {

using namespace portable::detail;

#define GDPARITY_UNARY(T, name, kernel)                                 \
  void name(std::span<const T> in, std::span<T> out) {                  \
    HWY_DYNAMIC_DISPATCH(map_##kernel)(out, SafeInput(in, out).data()); \
  }
#define GDPARITY_BINARY(T, name, kernel)                                             \
  void name(std::span<const T> first, std::span<const T> second, std::span<T> out) { \
    HWY_DYNAMIC_DISPATCH(map_##kernel)                                               \
    (out, SafeInput(first, out).data(), SafeInput(second, out).data());              \
  }
#include "math_functions.inc"

}  // namespace gd::batch
#endif
