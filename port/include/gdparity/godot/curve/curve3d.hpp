#pragma once

#include <cstddef>
#include <vector>

#include <gdparity/godot/curve/bezier_path.hpp>
#include <gdparity/godot/transform3d.hpp>

namespace gd {
namespace detail {

/// gd::Curve3D. It is a template so that only its users compile it.
template <class V>
class SpacePath : public BezierPath<V> {
 public:
  bool is_closed() const { return this->closed_; }
  bool is_up_vector_enabled() const { return has_ups_; }
  double get_point_tilt(AsInt32 index) const { return this->point(index).tilt; }
  void set_point_tilt(AsInt32 index, AsFloat32 tilt) { this->edit(index).tilt = tilt; }

  void set_closed(bool closed) {
    this->closed_ = closed;
    this->changed();
  }

  void set_up_vector_enabled(bool enable) {
    has_ups_ = enable;
    this->changed();
  }

  PackedFloat32Array get_baked_tilts() const {
    PackedFloat32Array tilts;
    for (const auto& each : this->baked()) {
      tilts.push_back(each.tilt);
    }
    return tilts;
  }

  // What needs the up vectors throws gd::Error if the curve has no direction at its start.

  PackedArray<V> get_baked_up_vectors() const { return PackedArray<V>(ups()); }

  V sample_baked_up_vector(AsFloat32 offset, bool apply_tilt = false) const {
    require(has_ups_, "the curve's up vectors are not enabled");
    return this->is_single(offset) ? V::UP : posture_at(this->place_of(offset), apply_tilt).y;
  }

  /// The transform's -z axis points along the curve.
  Transform3D sample_baked_with_rotation(AsFloat32 offset = 0, bool cubic = false,
                                         bool apply_tilt = false) const {
    const Place place = this->place_of(offset);
    return {posture_at(place, apply_tilt), this->position_at(place, cubic)};
  }

 private:
  using Place = typename BezierPath<V>::Place;
  static constexpr double kAligned = 1 - 0.001;

  Basis posture_at(Place place, bool apply_tilt) const {
    const auto* from = &this->baked()[place.index];
    const auto frame = [&](int step) {
      return Basis::looking_at(from[step].forward, has_ups_ ? ups()[place.index + step] : V::UP);
    };
    const Basis posture = frame(0).slerp(frame(1), place.share).orthonormalized();
    return apply_tilt ? posture.rotated(-posture.z, linear(from[0].tilt, from[1].tilt, place.share))
                      : posture;
  }

  const std::vector<V>& ups() const {
    if (has_ups_ && this->ups_.empty() && this->get_point_count() > 0) {
      this->ups_ = this->get_point_count() == 1 ? std::vector{V::UP} : untwisted(carried_ups());
    }
    return this->ups_;
  }

  /// Carries a frame along the curve, turning it as little as each step allows.
  std::vector<V> carried_ups() const {
    const auto& all = this->baked();
    const bool upright = absf(all[0].forward.dot(V::UP)) > kAligned;
    Basis frame = Basis::looking_at(all[0].forward, upright ? V::RIGHT : V::UP);
    std::vector<V> carried{frame.y};
    for (std::size_t index = 1; index < all.size(); ++index) {
      const V& forward = all[index].forward;
      const V axis = (-frame.z).cross(forward).normalized();
      const Basis turn = axis.length_squared() == 0
                             ? Basis()
                             : Basis().rotated(axis, arc_cosine(dot_product(-frame.z, forward)));
      frame = (turn * frame).orthonormalized();
      carried.push_back(frame.y);
    }
    return carried;
  }

  /// On a smooth loop, spreads the twist between the two ends over the whole length.
  std::vector<V> untwisted(std::vector<V> carried) const {
    const auto& all = this->baked();
    if (!all[0].position.is_equal_approx(all.back().position) ||
        all[0].forward.dot(all.back().forward) < kAligned) {
      return carried;
    }
    const double sense = signf(carried.back().cross(carried[0]).dot(all[0].forward));
    const auto twist = static_cast<float>(Quaternion(carried.back(), carried[0]).get_angle());
    for (std::size_t index = 1; index < all.size() && !(twist < kEpsilon<double>); ++index) {
      const float angle = linear(0.0F, twist, all[index].offset / all.back().offset);
      carried[index] = carried[index].rotated(all[index].forward * sense, angle);
    }
    return carried;
  }

  bool has_ups_ = true;
};

}  // namespace detail

/// A Bézier path in space. More methods: bezier_path.hpp.
using Curve3D = detail::SpacePath<Vector3>;

}  // namespace gd
