#pragma once

#include <gdparity/godot/curve/bezier_path.hpp>
#include <gdparity/godot/transform2d.hpp>

namespace gd {
namespace detail {

/// gd::Curve2D. It is a template so that only its users compile it.
template <class V>
class FlatPath : public BezierPath<V> {
 public:
  /// The transform's x axis points along the curve; before 4.3, its y axis.
  Transform2D sample_baked_with_rotation(AsFloat32 offset = 0, bool cubic = false) const {
    const auto place = this->place_of(offset);
    const auto* from = &this->baked()[place.index];
    const V forward = from[0].forward.slerp(from[1].forward, place.share).normalized();
    const V side = -forward.orthogonal();
    return {is_before(3) ? side : forward, is_before(3) ? forward : side,
            this->position_at(place, cubic)};
  }
};

}  // namespace detail

/// A Bézier path in the plane. More methods: bezier_path.hpp.
using Curve2D = detail::FlatPath<Vector2>;

}  // namespace gd
