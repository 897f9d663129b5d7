#pragma once

#include <gdparity/godot/float_vector.hpp>

namespace gd::detail {

/// The stretch of a Curve2D or Curve3D between two of its points.
template <class V>
struct BezierSegment {
  V at(float t) const { return start.bezier_interpolate(control_1, control_2, end, t); }

  /// A handle of length zero has no direction, so there the next point gives it.
  V direction_at(float t) const {
    const bool handles_meet = control_1.is_equal_approx(control_2);
    if (nearly_zero(t) && control_1.is_equal_approx(start)) {
      return ((handles_meet ? end : control_2) - start).normalized();
    }
    if (nearly_zero(t - 1) && control_2.is_equal_approx(end)) {
      return (end - (control_2.is_equal_approx(control_1) ? start : control_1)).normalized();
    }
    if (control_1.is_equal_approx(end) && control_2.is_equal_approx(start)) {
      return (end - start).normalized();
    }
    return start.bezier_derivative(control_1, control_2, end, t).normalized();
  }

  /// Halves the segment until its pieces are at most `length` long, or `stages` times. `visit` gets
  /// each cut's t and point, in order.
  template <class Visit>
  void cut_evenly(int stages, float length, Visit visit) const {
    halve(
        {0, at(0)}, {1, at(1)}, stages,
        [length](const V& from, const V& to) { return from.distance_to(to) > length; },
        [&](const Cut& /*from*/, const Cut& middle, const Cut& /*to*/) {
          visit(middle.t, middle.point);
        });
  }

  /// Halves it once and then `stages` times more, and keeps the cuts that bend by over `degrees`.
  template <class Visit>
  void cut_at_bends(int stages, float degrees, Visit visit) const {
    const float straight = math::cos(degrees * (static_cast<float>(PI) / 180));
    halve(
        {0, at(0)}, {1, at(1)}, greater(stages, 0) + std::int64_t{1},
        [](const V&, const V&) { return true; },
        [&](const Cut& from, const Cut& middle, const Cut& to) {
          if (from.point.direction_to(middle.point).dot(middle.point.direction_to(to.point)) <
              straight) {
            visit(middle.t, middle.point);
          }
        });
  }

  V start, control_1, control_2, end;

  struct Cut {
    float t;
    V point;
  };

 private:
  template <class Splits, class Visit>
  void halve(const Cut& from, const Cut& to, std::int64_t stages, const Splits& splits,
             const Visit& visit) const {
    const float t = (from.t + to.t) / 2;
    // Past 24 stages, a float can have nothing between the two.
    if (stages > 0 && t != from.t && t != to.t && splits(from.point, to.point)) {
      const Cut middle{t, at(t)};
      halve(from, middle, stages - 1, splits, visit);
      visit(from, middle, to);
      halve(middle, to, stages - 1, splits, visit);
    }
  }
};

}  // namespace gd::detail
