#pragma once

#include <cstdint>

#include <gdparity/godot/float_vector.hpp>
#include <gdparity/godot/math_library.hpp>

namespace gd {

/// Two float32s. Takes any number, and gives `double`s back. More methods: float_vector.hpp.
struct Vector2 : detail::FloatVector<Vector2, 2> {
  static const Vector2 ZERO, ONE, INF, LEFT, RIGHT, UP, DOWN;

  constexpr Vector2() = default;
  constexpr Vector2(Given first, Given second) : FloatVector(first, second) {}
  /// From a Vector2i.
  constexpr Vector2(const detail::Coordinates<std::int32_t, 2>& v) : Vector2(v.x, v.y) {}

  static Vector2 from_angle(AsFloat32 angle) {
    return {math::cos<float>(angle), math::sin<float>(angle)};
  }

  /// A float32, so `Vector2::LEFT.angle()` is greater than PI.
  double angle() const { return math::atan2(y.stored(), x.stored()); }
  double angle_to(const Vector2& to) const { return Vector2(dot(to), cross(to)).angle(); }
  double angle_to_point(const Vector2& to) const { return (to - *this).angle(); }
  constexpr double aspect() const { return x.stored() / y.stored(); }
  constexpr Vector2 orthogonal() const { return {y, -x.stored()}; }

  constexpr double cross(const Vector2& with) const {
    return detail::rounded(x.stored() * with.y.stored()) -
           detail::rounded(y.stored() * with.x.stored());
  }

  /// A vector whose squared length underflows comes back unchanged before 4.7.
  Vector2 normalized() const { return unit(*this); }

  Vector2 rotated(AsFloat32 by) const {
    const Vector2 turn = from_angle(by);
    return {cross({turn.y, turn.x}), dot({turn.y, turn.x})};
  }

  Vector2 slerp(const Vector2& to, AsFloat32 weight) const {
    if (length_squared() == 0 || to.length_squared() == 0) {
      return lerp(to, weight);
    }
    return rotated(static_cast<float>(angle_to(to)) * weight) * slerp_stretch(to, weight);
  }
};

inline constexpr Vector2 Vector2::ZERO{0, 0};
inline constexpr Vector2 Vector2::ONE{1, 1};
inline constexpr Vector2 Vector2::INF{gd::INF, gd::INF};
inline constexpr Vector2 Vector2::LEFT{-1, 0};
inline constexpr Vector2 Vector2::RIGHT{1, 0};
inline constexpr Vector2 Vector2::UP{0, -1};
inline constexpr Vector2 Vector2::DOWN{0, 1};

}  // namespace gd
