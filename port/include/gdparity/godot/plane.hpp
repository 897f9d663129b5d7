#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include <gdparity/godot/vector3.hpp>

namespace gd {

/// The points whose dot product with `normal` is `d`. GDScript's `plane.x` is `plane.normal.x`.
struct Plane {
  static const Plane PLANE_YZ, PLANE_XZ, PLANE_XY;
  using Given = Vector3::Given;

  constexpr Plane() = default;
  constexpr Plane(Given a, Given b, Given c, Given distance) : Plane(Vector3(a, b, c), distance) {}
  constexpr explicit Plane(const Vector3& facing) : normal(facing) {}
  constexpr Plane(const Vector3& facing, Given distance) : normal(facing), d(float{distance}) {}
  constexpr Plane(const Vector3& facing, const Vector3& point) : Plane(facing, facing.dot(point)) {}
  /// Through three points, in clockwise order.
  Plane(const Vector3& first, const Vector3& second, const Vector3& third)
      : Plane((first - third).cross(first - second).normalized(), first) {}

  /// The stored floats.
  constexpr std::array<float, 4> components() const {
    return {normal.x.stored(), normal.y.stored(), normal.z.stored(), d.stored()};
  }

  Plane normalized() const {
    const float size = detail::magnitude(normal);
    return size == 0 ? Plane() : Plane(normal / size, d.stored() / size);
  }

  constexpr Vector3 get_center() const { return normal * d; }
  constexpr double distance_to(const Vector3& point) const { return height_of(point); }
  constexpr bool is_point_over(const Vector3& point) const { return normal.dot(point) > d; }
  constexpr Vector3 project(const Vector3& point) const {
    return point - normal * height_of(point);
  }

  bool has_point(const Vector3& point, AsFloat32 tolerance = kTolerance) const {
    return std::abs(height_of(point)) <= tolerance;
  }

  /// The point that the three planes share.
  std::optional<Vector3> intersect_3(const Plane& b, const Plane& c) const {
    const Vector3 along = normal.cross(b.normal);
    const float volume = detail::dot_product(along, c.normal);
    if (detail::nearly_zero(volume)) {
      return std::nullopt;
    }
    return (b.normal.cross(c.normal) * d + c.normal.cross(normal) * b.d + along * c.d) / volume;
  }

  std::optional<Vector3> intersects_ray(const Vector3& from, const Vector3& dir) const {
    return crossing(from, dir, -std::numeric_limits<float>::infinity(), kTolerance);
  }

  std::optional<Vector3> intersects_segment(const Vector3& from, const Vector3& to) const {
    return crossing(from, from - to, -kTolerance, 1 + kTolerance);
  }

  bool is_equal_approx(const Plane& to) const {
    return normal.is_equal_approx(to.normal) && detail::nearly_equal(d.stored(), to.d.stored());
  }

  bool is_finite() const { return normal.is_finite() && gd::is_finite(d); }

  constexpr bool operator==(const Plane& other) const { return components() == other.components(); }
  constexpr Plane operator+() const { return *this; }
  constexpr Plane operator-() const { return {-normal, -d.stored()}; }

  Vector3 normal;
  Component<float> d;

 private:
  static constexpr float kTolerance = detail::kEpsilon<float>;

  constexpr float height_of(const Vector3& point) const {
    return detail::dot_product(normal, point) - d.stored();
  }

  /// Where a line meets the plane, if that is from `least` to `most` steps back from `from`.
  std::optional<Vector3> crossing(const Vector3& from, const Vector3& step, float least,
                                  float most) const {
    const float climb = detail::dot_product(normal, step);
    const float steps = height_of(from) / climb;
    if (detail::nearly_zero(climb) || steps < least || steps > most) {
      return std::nullopt;
    }
    return from - step * steps;
  }
};

inline constexpr Plane Plane::PLANE_YZ{Vector3::RIGHT};
inline constexpr Plane Plane::PLANE_XZ{Vector3::UP};
inline constexpr Plane Plane::PLANE_XY{Vector3::BACK};

}  // namespace gd
