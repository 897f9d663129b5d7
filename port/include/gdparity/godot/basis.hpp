#pragma once

#include <array>
#include <cstdint>

#include <gdparity/godot/euler.hpp>
#include <gdparity/godot/vector3.hpp>

namespace gd {

struct Quaternion;

/// The axes `x`, `y` and `z`, which are a matrix's columns, in float32. Starts as the identity.
/// What goes by way of a Quaternion is defined in quaternion.hpp.
struct Basis {
  static const Basis IDENTITY, FLIP_X, FLIP_Y, FLIP_Z;

  constexpr Basis() = default;
  constexpr Basis(const Vector3& x_axis, const Vector3& y_axis, const Vector3& z_axis)
      : x(x_axis), y(y_axis), z(z_axis) {}
  /// gd::Error unless `axis` is normalized.
  Basis(const Vector3& axis, AsFloat32 angle) {
    const std::array<Vector3, 3> rows = axis.rotation_rows(angle);
    *this = Basis(rows[0], rows[1], rows[2]).transposed();
  }
  inline Basis(const Quaternion& from);

  static constexpr Basis from_scale(const Vector3& scale) {
    return {{scale.x, 0.0F, 0.0F}, {0.0F, scale.y, 0.0F}, {0.0F, 0.0F, scale.z}};
  }

  /// gd::Error for an order that is no EulerOrder.
  static Basis from_euler(const Vector3& euler, AsInt32 order = EULER_ORDER_YXZ) {
    const detail::EulerRule& rule = detail::euler_rule(order);
    const Basis outer = about(rule.outer, euler);
    const Basis middle = about(rule.middle, euler);
    const Basis inner = about(rule.inner, euler);
    return order == EULER_ORDER_XYZ ? outer * (middle * inner) : outer * middle * inner;
  }

  /// Points -z at the target, or +z for a model's front. gd::Error if a vector is almost zero.
  static Basis looking_at(const Vector3& target, const Vector3& up = Vector3::UP,
                          bool use_model_front = false) {
    detail::require(!target.is_zero_approx() && !up.is_zero_approx(),
                    "looking_at needs a target and an up vector that are not zero");
    const Vector3 back = use_model_front ? target.normalized() : -target.normalized();
    const Vector3 across = up.cross(back);
    const Vector3 right =
        (across.is_zero_approx() ? detail::any_perpendicular(up) : across).normalized();
    return {right, back.cross(right), back};
  }

  /// The stored floats row by row, as the engine keeps them: x.x, y.x, z.x, x.y and so on.
  constexpr std::array<float, 9> components() const {
    return {x.x.stored(), y.x.stored(), z.x.stored(), x.y.stored(), y.y.stored(),
            z.y.stored(), x.z.stored(), y.z.stored(), z.z.stored()};
  }

  /// `x`, `y` or `z`; gd::Error for any other index.
  constexpr Vector3& operator[](AsInt index) { return this->*column(index); }
  constexpr const Vector3& operator[](AsInt index) const { return this->*column(index); }

  constexpr double determinant() const {
    const Vector3 minors = y.cross(z);
    return detail::dot_product(x, Vector3(minors.x, -z.cross(y).y.stored(), minors.z));
  }

  constexpr Basis transposed() const { return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}; }

  /// gd::Error for a determinant of 0, where the editor and a release build disagree.
  constexpr Basis inverse() const {
    const Basis rows = transposed();
    const Basis adjugate(rows.y.cross(rows.z), rows.z.cross(rows.x), rows.x.cross(rows.y));
    const float volume = detail::dot_product(rows.x, adjugate.x);
    detail::require(volume != 0, "a Basis whose determinant is 0 has no inverse");
    return adjugate * (1 / volume);
  }

  Basis orthonormalized() const {
    const Vector3 first = x.normalized();
    const Vector3 second = (y - first * first.dot(y)).normalized();
    return {first, second, (z - first * first.dot(z) - second * second.dot(z)).normalized()};
  }

  /// gd::Error unless `axis` is normalized.
  Basis rotated(const Vector3& axis, AsFloat32 angle) const { return Basis(axis, angle) * *this; }
  constexpr Basis scaled(const Vector3& by) const { return {x * by, y * by, z * by}; }
  constexpr Basis scaled_local(const Vector3& by) const { return {x * by.x, y * by.y, z * by.z}; }

  /// Negative on all three axes for a reflection.
  Vector3 get_scale() const { return lengths() * signf(determinant()); }

  /// gd::Error for an order that is no EulerOrder.
  Vector3 get_euler(AsInt32 order = EULER_ORDER_YXZ) const {
    return detail::euler_angles(components(), detail::euler_rule(order));
  }

  /// gd::Error if the axes do not span space.
  inline Quaternion get_rotation_quaternion() const;
  /// gd::Error unless both are rotations.
  inline Basis slerp(const Basis& to, AsFloat32 weight) const;

  constexpr double tdotx(const Vector3& with) const { return x.dot(with); }
  constexpr double tdoty(const Vector3& with) const { return y.dot(with); }
  constexpr double tdotz(const Vector3& with) const { return z.dot(with); }

  /// Whether it keeps angles: a rotation or reflection with a uniform scale.
  bool is_conformal() const {
    const float square = detail::dot_product(x, x);
    return detail::nearly_equal(square, detail::dot_product(y, y)) &&
           detail::nearly_equal(square, detail::dot_product(z, z)) &&
           Vector3(x.dot(y), x.dot(z), y.dot(z)).is_zero_approx();
  }

  bool is_equal_approx(const Basis& to) const {
    return x.is_equal_approx(to.x) && y.is_equal_approx(to.y) && z.is_equal_approx(to.z);
  }

  bool is_finite() const { return x.is_finite() && y.is_finite() && z.is_finite(); }

  friend constexpr bool operator==(const Basis&, const Basis&) = default;

  constexpr Vector3 operator*(const Vector3& v) const { return x * v.x + y * v.y + z * v.z; }
  constexpr Basis operator*(const Basis& inner) const {
    return {*this * inner.x, *this * inner.y, *this * inner.z};
  }
  template <Number T>
  constexpr Basis operator*(T by) const {
    return {x * by, y * by, z * by};
  }
  constexpr Basis operator/(Number auto by) const { return {x / by, y / by, z / by}; }
  constexpr Basis& operator*=(const Basis& inner) { return *this = *this * inner; }
  constexpr Basis& operator*=(Number auto by) { return *this = *this * by; }
  constexpr Basis& operator/=(Number auto by) { return *this = *this / by; }

  /// Undoes the basis, if it has no scale or skew.
  friend constexpr Vector3 operator*(const Vector3& v, const Basis& by) {
    return {by.tdotx(v), by.tdoty(v), by.tdotz(v)};
  }
  friend constexpr Vector3& operator*=(Vector3& v, const Basis& by) { return v = v * by; }

  Vector3 x = Vector3::RIGHT;
  Vector3 y = Vector3::UP;
  Vector3 z = Vector3::BACK;

 private:
  static constexpr Vector3 Basis::*column(std::int64_t index) {
    detail::require(index >= 0 && index < 3, "Basis index out of range");
    if (index == 2) {
      return &Basis::z;
    }
    return index == 0 ? &Basis::x : &Basis::y;
  }

  /// The turn about one coordinate axis, by that component of `euler`.
  static Basis about(int axis, const Vector3& euler) {
    const Vector2 turn = Vector2::from_angle(euler[axis]);
    const int from = (axis + 1) % 3;
    const int to = (axis + 2) % 3;
    Basis turned;
    turned[from][from] = turn.x;
    turned[from][to] = turn.y;
    turned[to][from] = -turn.y.stored();
    turned[to][to] = turn.x;
    return turned;
  }

  Vector3 lengths() const { return {x.length(), y.length(), z.length()}; }
};

inline constexpr Basis Basis::IDENTITY;
inline constexpr Basis Basis::FLIP_X{Vector3::LEFT, Vector3::UP, Vector3::BACK};
inline constexpr Basis Basis::FLIP_Y{Vector3::RIGHT, Vector3::DOWN, Vector3::BACK};
inline constexpr Basis Basis::FLIP_Z{Vector3::RIGHT, Vector3::UP, Vector3::FORWARD};

inline Basis Vector3::outer(const Vector3& with) const {
  return {*this * with.x, *this * with.y, *this * with.z};
}

}  // namespace gd
