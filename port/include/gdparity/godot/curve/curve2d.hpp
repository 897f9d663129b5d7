#pragma once

#include <gdparity/godot/curve/bezier_path.hpp>
#include <gdparity/godot/transform2d.hpp>

namespace gd {
namespace detail {

/// gd::Curve2D. It is a template so that only its users compile it.
template <class V>
class FlatPath : public BezierPath<V> {
 public:
  /// The transform's x axis points along the curve.
  Transform2D sample_baked_with_rotation(AsFloat32 offset = 0, bool cubic = false) const {
    const auto place = this->place_of(offset);
    const auto* from = &this->baked()[place.index];
    const V forward = from[0].forward.slerp(from[1].forward, place.share).normalized();
    return {forward, -forward.orthogonal(), this->position_at(place, cubic)};
  }
};

}  // namespace detail

/// A Bézier path in the plane. More methods: bezier_path.hpp.
using Curve2D = detail::FlatPath<Vector2>;

}  // namespace gd
