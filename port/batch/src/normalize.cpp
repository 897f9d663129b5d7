#include <algorithm>
#include <limits>

#include <gdparity/batch.hpp>

#include "spans.hpp"
#include "targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "normalize.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gd::batch::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Lanes = hn::Vec<Floats>;

// Which NaN comes out depends on the order of operands, so those are left to the scalar code.
HWY_INLINE bool all_finite(Lanes square) {
  const Lanes infinity = hn::Set(Floats(), std::numeric_limits<float>::infinity());
  return hn::AllTrue(Floats(), hn::Lt(square, infinity));
}

// Each of these does one SIMD vector's worth, or nothing if it returns false.
HWY_INLINE bool normalize_lanes(const Vector2* in, Vector2* out) {
  Lanes x, y;
  hn::LoadInterleaved2(Floats(), reinterpret_cast<const float*>(in), x, y);
  const Lanes square = x * x + y * y;
  if (HWY_UNLIKELY(!all_finite(square))) {
    return false;
  }
  // A Vector2 whose length comes to zero stays as it is, before 4.7.
  const auto zero = square == hn::Zero(Floats());
  if (HWY_UNLIKELY(!hn::AllFalse(Floats(), zero) && !detail::is_before(7))) {
    return false;
  }
  const Lanes length = hn::Sqrt(hn::IfThenElse(zero, hn::Set(Floats(), 1), square));
  hn::StoreInterleaved2(x / length, y / length, Floats(), reinterpret_cast<float*>(out));
  return true;
}

HWY_INLINE bool normalize_lanes(const Vector3* in, Vector3* out) {
  Lanes x, y, z;
  hn::LoadInterleaved3(Floats(), reinterpret_cast<const float*>(in), x, y, z);
  const Lanes square = x * x + y * y + z * z;
  if (HWY_UNLIKELY(!all_finite(square))) {
    return false;
  }
  // A Vector3 whose length comes to zero becomes zero.
  const auto zero = square == hn::Zero(Floats());
  const Lanes length = hn::Sqrt(square);
  hn::StoreInterleaved3(hn::IfThenZeroElse(zero, x / length), hn::IfThenZeroElse(zero, y / length),
                        hn::IfThenZeroElse(zero, z / length), Floats(),
                        reinterpret_cast<float*>(out));
  return true;
}

template <class Vector>
HWY_INLINE void normalize_all(const Vector* in, std::span<Vector> out) {
  constexpr std::size_t kLanes = hn::MaxLanes(Floats());
  std::size_t done = 0;
  while (done < out.size()) {
    while (done + kLanes <= out.size() && normalize_lanes(in + done, &out[done])) {
      done += kLanes;
    }
    for (const std::size_t end = std::min(done + kLanes, out.size()); done < end; ++done) {
      out[done] = in[done].normalized();
    }
  }
}

void normalize_2d(const Vector2* in, std::span<Vector2> out) { normalize_all(in, out); }
void normalize_3d(const Vector3* in, std::span<Vector3> out) { normalize_all(in, out); }

}  // namespace gd::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gd::batch {

static_assert(sizeof(Vector2) == 2 * sizeof(float) && sizeof(Vector3) == 3 * sizeof(float));

HWY_EXPORT(normalize_2d);
HWY_EXPORT(normalize_3d);

void normalize(std::span<const Vector2> in, std::span<Vector2> out) {
  HWY_DYNAMIC_DISPATCH(normalize_2d)(SafeInput(in, out).data(), out);
}

void normalize(std::span<const Vector3> in, std::span<Vector3> out) {
  HWY_DYNAMIC_DISPATCH(normalize_3d)(SafeInput(in, out).data(), out);
}

}  // namespace gd::batch
#endif
