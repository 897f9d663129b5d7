// Angles, in radians. None of these depends on the platform.
#pragma once

#include <cmath>

#include <gdparity/godot/interpolation.hpp>

namespace gd {
namespace detail {

/// The signed turn from one angle to the other, the short way round.
template <std::floating_point T>
T shortest_turn(T from, T to) {
  constexpr auto kCircle = static_cast<T>(TAU);
  const T turn = math::fmod(to - from, kCircle);
  return math::fmod(2 * turn, kCircle) - turn;
}

/// The four angles of a spline, each moved to within half a circle of its neighbour.
struct UnwoundAngles {
  UnwoundAngles(double from_angle, double to_angle, double pre_angle, double post_angle)
      : from(math::fmod(from_angle, TAU)),
        to(next_to(from, to_angle)),
        pre(next_to(from, pre_angle)),
        post(next_to(to, post_angle)) {}

  /// Adds in another order than `anchor + shortest_turn(anchor, angle)`, as the engine does.
  static double next_to(double anchor, double angle) {
    const double turn = math::fmod(angle - anchor, TAU);
    return anchor + math::fmod(2 * turn, TAU) - turn;
  }

  double from, to, pre, post;
};

}  // namespace detail

/// degrees * (PI / 180), which is not degrees * PI / 180.
constexpr double deg_to_rad(double degrees) { return detail::rounded(degrees * (PI / 180)); }
constexpr double rad_to_deg(double radians) { return detail::rounded(radians * (180 / PI)); }

/// In [-PI, PI].
inline double angle_difference(double from, double to) { return detail::shortest_turn(from, to); }

inline double lerp_angle(double from, double to, double weight) {
  return from + detail::rounded(angle_difference(from, to) * weight);
}

/// A negative `delta` turns away, and stops opposite `to`.
inline double rotate_toward(double from, double to, double delta) {
  const double turn = angle_difference(from, to);
  const double step = clampf(delta, std::abs(turn) - PI, std::abs(turn));
  return turn >= 0 ? from + step : from - step;
}

inline double cubic_interpolate_angle(double from, double to, double pre, double post,
                                      double weight) {
  const detail::UnwoundAngles angles(from, to, pre, post);
  return cubic_interpolate(angles.from, angles.to, angles.pre, angles.post, weight);
}

inline double cubic_interpolate_angle_in_time(double from, double to, double pre, double post,
                                              double weight, double to_t, double pre_t,
                                              double post_t) {
  const detail::UnwoundAngles angles(from, to, pre, post);
  return cubic_interpolate_in_time(angles.from, angles.to, angles.pre, angles.post, weight, to_t,
                                   pre_t, post_t);
}

}  // namespace gd
