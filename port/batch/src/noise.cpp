#include "scheduling.hpp"

#include <algorithm>

#include <gdparity/batch.hpp>

#include "packed_gradients.hpp"
#include "spans.hpp"
#include "targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "noise.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gd::detail::noise::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

template <int Size>
void fill(const Settings& settings, const float* in, std::span<float> out) {
  for (float& result : out) {
    result = single::noise_at(settings, single::row_at<Size>(in, 0));
    in += Size;
  }
}

#else

#include "noise-lanes-inl.h"

/// Vectors for one call of a kernel, which sets its constants up once for them all.
constexpr std::size_t kBlock = 16;

template <int Size>
void fill_block(const Settings& settings, const float* in, float* out, std::size_t vectors) {
  Point<Size> points[kBlock];
  Real results[kBlock];
  for (std::size_t index = 0; index < vectors; ++index, in += kLanes * Size) {
    Real* at = points[index].at;
    if constexpr (Size == 2) {
      hn::LoadInterleaved2(Floats(), in, at[0].value, at[1].value);
    } else {
      hn::LoadInterleaved3(Floats(), in, at[0].value, at[1].value, at[2].value);
    }
  }
  fill_noise(settings, points, results, vectors);
  for (std::size_t index = 0; index < vectors; ++index) {
    hn::StoreU(results[index].value, Floats(), out + index * kLanes);
  }
}

template <int Size>
void fill(const Settings& settings, const float* in, std::span<float> out) {
  while (out.size() >= kLanes) {
    const std::size_t vectors = std::min(out.size() / kLanes, kBlock);
    fill_block<Size>(settings, in, out.data(), vectors);
    in += vectors * kLanes * Size;
    out = out.subspan(vectors * kLanes);
  }
  if (!out.empty()) {
    float rest[kLanes * Size] = {};
    std::copy_n(in, out.size() * Size, rest);
    fill_block<Size>(settings, rest, rest, 1);
    std::copy_n(rest, out.size(), out.begin());
  }
}

#endif

void fill_2d(const Settings& settings, const float* in, std::span<float> out) {
  fill<2>(settings, in, out);
}

void fill_3d(const Settings& settings, const float* in, std::span<float> out) {
  fill<3>(settings, in, out);
}

}  // namespace gd::detail::noise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gd::detail::noise {
namespace {

HWY_EXPORT(fill_2d);
HWY_EXPORT(fill_3d);

template <class Vector>
void fill_from(const Settings& settings, std::span<const Vector> points, std::span<float> out) {
  const batch::SafeInput in(points, out);
  const auto fill =
      std::same_as<Vector, Vector2> ? HWY_DYNAMIC_DISPATCH(fill_2d) : HWY_DYNAMIC_DISPATCH(fill_3d);
  fill(settings, reinterpret_cast<const float*>(in.data()), out);
}

}  // namespace
}  // namespace gd::detail::noise

namespace gd::batch {

void get_noise_2d(const FastNoiseLite& noise, std::span<const Vector2> points,
                  std::span<float> out) {
  detail::noise::fill_from(noise.settings(), points, out);
}

void get_noise_3d(const FastNoiseLite& noise, std::span<const Vector3> points,
                  std::span<float> out) {
  detail::noise::fill_from(noise.settings(), points, out);
}

}  // namespace gd::batch
#endif
