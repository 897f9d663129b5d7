#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include <gdparity/godot/float_vector.hpp>
#include <gdparity/godot/vector2.hpp>

namespace gd {

struct Basis;

/// Three float32s. Takes any number, and gives `double`s back. More methods: float_vector.hpp.
struct Vector3 : detail::FloatVector<Vector3, 3> {
  static const Vector3 ZERO, ONE, INF, LEFT, RIGHT, UP, DOWN, FORWARD, BACK;
  static const Vector3 MODEL_LEFT, MODEL_RIGHT, MODEL_TOP, MODEL_BOTTOM, MODEL_FRONT, MODEL_REAR;

  constexpr Vector3() = default;
  constexpr Vector3(Given first, Given second, Given third) : FloatVector(first, second, third) {}
  /// From a Vector3i.
  constexpr Vector3(const detail::Coordinates<std::int32_t, 3>& v) : Vector3(v.x, v.y, v.z) {}

  constexpr Vector3 inverse() const { return filled(1) / *this; }

  constexpr Vector3 cross(const Vector3& with) const {
    return yzx() * with.yzx().yzx() - yzx().yzx() * with.yzx();
  }

  /// A vector whose squared length underflows becomes zero, unlike a Vector2.
  Vector3 normalized() const { return unit({}); }

  double angle_to(const Vector3& to) const { return Vector2(dot(to), cross(to).length()).angle(); }

  double signed_angle_to(const Vector3& to, const Vector3& axis) const {
    return cross(to).dot(axis) < 0 ? -angle_to(to) : angle_to(to);
  }

  /// gd::Error unless `axis` is normalized.
  Vector3 rotated(const Vector3& axis, AsFloat32 angle) const {
    const std::array<Vector3, 3> rows = axis.rotation_rows(angle);
    return {dot(rows[0]), dot(rows[1]), dot(rows[2])};
  }

  inline Basis outer(const Vector3& with) const;

  /// gd::Error for vectors so small or large that their cross product cannot be normalized.
  Vector3 slerp(const Vector3& to, AsFloat32 weight) const {
    const Vector3 axis = cross(to);
    if (length_squared() == 0 || to.length_squared() == 0 || axis.length_squared() == 0) {
      return lerp(to, weight);
    }
    return rotated(axis.normalized(), static_cast<float>(angle_to(to)) * weight) *
           slerp_stretch(to, weight);
  }

  /// Maps a direction to the unit square.
  Vector2 octahedron_encode() const {
    const Vector3 on_surface = *this / abs().dot(filled(1));
    Vector2 flat(on_surface.x, on_surface.y);
    if (!(on_surface.z >= 0)) {
      const Vector2 side(flat.x >= 0 ? 1 : -1, flat.y >= 0 ? 1 : -1);
      flat = (Vector2::ONE - Vector2(flat.y, flat.x).abs()) * side;
    }
    return flat * 0.5 + Vector2(0.5, 0.5);
  }

  static Vector3 octahedron_decode(const Vector2& uv) {
    const auto [across, down] = (uv * 2 - Vector2::ONE).components();
    const float height = 1 - std::abs(across) - std::abs(down);
    const float fold = detail::clamped(-height, 0.0F, 1.0F);
    const auto unfold = [fold](float value) { return value >= 0 ? value - fold : value + fold; };
    return Vector3(unfold(across), unfold(down), height).normalized();
  }

 private:
  constexpr Vector3 yzx() const { return {y, z, x}; }

  /// Rodrigues' matrix for a turn about this axis. The terms off its diagonal come in pairs.
  std::array<Vector3, 3> rotation_rows(float angle) const {
    require_normalized(*this);
    const Vector2 turn = Vector2::from_angle(angle);
    const Vector3 squares = *this * *this;
    const Vector3 diagonal = squares + (filled(1) - squares) * turn.x;
    const Vector3 symmetric = yzx() * yzx().yzx() * (1 - turn.x.stored());
    const Vector3 plus = symmetric + *this * turn.y;
    const Vector3 minus = symmetric - *this * turn.y;
    return {Vector3(diagonal.x, minus.z, plus.y), Vector3(plus.z, diagonal.y, minus.x),
            Vector3(minus.y, plus.x, diagonal.z)};
  }

  friend struct Basis;
};

inline constexpr Vector3 Vector3::ZERO{0, 0, 0};
inline constexpr Vector3 Vector3::ONE{1, 1, 1};
inline constexpr Vector3 Vector3::INF{gd::INF, gd::INF, gd::INF};
inline constexpr Vector3 Vector3::LEFT{-1, 0, 0};
inline constexpr Vector3 Vector3::RIGHT{1, 0, 0};
inline constexpr Vector3 Vector3::UP{0, 1, 0};
inline constexpr Vector3 Vector3::DOWN{0, -1, 0};
inline constexpr Vector3 Vector3::FORWARD{0, 0, -1};
inline constexpr Vector3 Vector3::BACK{0, 0, 1};
// A model faces the camera, so its left is the world's right.
inline constexpr Vector3 Vector3::MODEL_LEFT = RIGHT;
inline constexpr Vector3 Vector3::MODEL_RIGHT = LEFT;
inline constexpr Vector3 Vector3::MODEL_TOP = UP;
inline constexpr Vector3 Vector3::MODEL_BOTTOM = DOWN;
inline constexpr Vector3 Vector3::MODEL_FRONT = BACK;
inline constexpr Vector3 Vector3::MODEL_REAR = FORWARD;

namespace detail {

/// gd::Error unless `axis` is 0, 1 or 2.
constexpr Vector3 along_axis(std::int64_t axis) {
  Vector3 unit;
  unit[axis] = 1;
  return unit;
}

/// The unit vector across `v` that the engine takes where any would do.
inline Vector3 any_perpendicular(const Vector3& v) {
  const Vector3 size = v.abs();
  return v.cross(size.x <= size.y && size.x <= size.z ? Vector3::RIGHT : Vector3::UP).normalized();
}

}  // namespace detail

}  // namespace gd
