#pragma once

#include <array>

#include <gdparity/godot/angle.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/rect.hpp>
#include <gdparity/godot/vector2.hpp>

namespace gd {

/// The axes `x` and `y` and an `origin`, in float32. Starts as the identity.
struct Transform2D {
  static const Transform2D IDENTITY, FLIP_X, FLIP_Y;

  constexpr Transform2D() = default;
  constexpr Transform2D(const Vector2& x_axis, const Vector2& y_axis, const Vector2& position)
      : x(x_axis), y(y_axis), origin(position) {}
  Transform2D(AsFloat32 rotation, const Vector2& position)
      : x(Vector2::from_angle(rotation)), y(-x.orthogonal()), origin(position) {}
  Transform2D(AsFloat32 rotation, const Vector2& scale, AsFloat32 skew, const Vector2& position)
      : x(Vector2::from_angle(rotation) * scale.x),
        y(-Vector2::from_angle(rotation + skew).orthogonal() * scale.y),
        origin(position) {}

  /// The stored floats.
  constexpr std::array<float, 6> components() const {
    return {x.x.stored(), x.y.stored(),      y.x.stored(),
            y.y.stored(), origin.x.stored(), origin.y.stored()};
  }

  /// `x`, `y` or `origin`; gd::Error for any other index.
  constexpr Vector2& operator[](AsInt index) { return this->*column(index); }
  constexpr const Vector2& operator[](AsInt index) const { return this->*column(index); }

  constexpr double determinant() const { return x.cross(y); }
  constexpr Vector2 get_origin() const { return origin; }
  double get_rotation() const { return x.angle(); }
  Vector2 get_scale() const { return {x.length(), signf(determinant()) * y.length()}; }

  double get_skew() const {
    const float cosine = detail::dot_product(x.normalized(), y.normalized() * signf(determinant()));
    return detail::arc_cosine(cosine) - static_cast<float>(PI / 2);
  }

  constexpr Vector2 basis_xform(const Vector2& v) const { return x * v.x + y * v.y; }
  /// The inverse of `basis_xform` only without scale or skew.
  constexpr Vector2 basis_xform_inv(const Vector2& v) const { return {x.dot(v), y.dot(v)}; }

  /// The inverse only without scale or skew.
  constexpr Transform2D inverse() const { return undoing({x.x, y.x}, {x.y, y.y}); }

  /// gd::Error for a determinant of 0, where the editor and a release build disagree.
  constexpr Transform2D affine_inverse() const {
    detail::require(determinant() != 0, "a Transform2D whose determinant is 0 has no inverse");
    const float scale = 1 / static_cast<float>(determinant());
    return undoing(Vector2(y.y, -x.y) * scale, Vector2(-y.x, x.x) * scale);
  }

  Transform2D orthonormalized() const {
    const Vector2 unit = x.normalized();
    return {unit, (y - unit * unit.dot(y)).normalized(), origin};
  }

  Transform2D rotated(AsFloat32 angle) const { return Transform2D(angle, {}) * *this; }
  Transform2D rotated_local(AsFloat32 angle) const { return *this * Transform2D(angle, {}); }
  constexpr Transform2D scaled(const Vector2& by) const { return {x * by, y * by, origin * by}; }
  constexpr Transform2D scaled_local(const Vector2& by) const {
    return {x * by.x, y * by.y, origin};
  }
  constexpr Transform2D translated(const Vector2& offset) const { return {x, y, origin + offset}; }
  constexpr Transform2D translated_local(const Vector2& offset) const {
    return translated(basis_xform(offset));
  }

  Transform2D interpolate_with(const Transform2D& to, AsFloat32 weight) const {
    const auto between = [weight](float from_angle, float to_angle) {
      return from_angle + detail::rounded(detail::shortest_turn(from_angle, to_angle) * weight);
    };
    return {between(get_rotation(), to.get_rotation()), get_scale().lerp(to.get_scale(), weight),
            between(get_skew(), to.get_skew()), origin.lerp(to.origin, weight)};
  }

  /// Turns `x` toward the target, and drops scale and skew. gd::Error as for `affine_inverse`.
  Transform2D looking_at(const Vector2& target = {}) const {
    const Transform2D plain(get_rotation(), origin);
    const auto turn = static_cast<float>((affine_inverse() * target * get_scale()).angle());
    const Transform2D turned(static_cast<float>(plain.get_rotation()) + turn, origin);
    // The engine carries over the scale of `plain`, which rounding can leave just off 1.
    return Transform2D(turned.x.normalized(), turned.y.normalized(), origin)
        .scaled_local(plain.get_scale());
  }

  /// Whether it keeps angles: a rotation or reflection with a uniform scale.
  bool is_conformal() const {
    return x.is_equal_approx(y.orthogonal()) || x.is_equal_approx(-y.orthogonal());
  }

  bool is_equal_approx(const Transform2D& to) const {
    return x.is_equal_approx(to.x) && y.is_equal_approx(to.y) && origin.is_equal_approx(to.origin);
  }

  bool is_finite() const { return x.is_finite() && y.is_finite() && origin.is_finite(); }

  friend constexpr bool operator==(const Transform2D&, const Transform2D&) = default;

  constexpr Transform2D operator*(const Transform2D& inner) const {
    return {basis_xform(inner.x), basis_xform(inner.y), *this * inner.origin};
  }
  constexpr Transform2D operator*(Number auto by) const { return {x * by, y * by, origin * by}; }
  constexpr Transform2D operator/(Number auto by) const { return {x / by, y / by, origin / by}; }
  constexpr Transform2D& operator*=(const Transform2D& inner) { return *this = *this * inner; }
  constexpr Transform2D& operator*=(Number auto by) { return *this = *this * by; }
  constexpr Transform2D& operator/=(Number auto by) { return *this = *this / by; }

  constexpr Vector2 operator*(const Vector2& point) const { return basis_xform(point) + origin; }

  /// The bounds of the transformed rectangle.
  constexpr Rect2 operator*(const Rect2& rect) const {
    const Vector2 corner = *this * rect.position;
    const Vector2 across = corner + x * rect.size.x;
    const Vector2 down = y * rect.size.y;
    return Rect2(corner, {}).expand(across).expand(corner + down).expand(across + down);
  }

  PackedVector2Array operator*(PackedVector2Array points) const {
    for (Vector2& point : points) {
      point = *this * point;
    }
    return points;
  }

  // With the transform on the right, these undo it, if it has no scale or skew.

  friend constexpr Vector2 operator*(const Vector2& point, const Transform2D& by) {
    return by.basis_xform_inv(point - by.origin);
  }

  friend constexpr Rect2 operator*(const Rect2& rect, const Transform2D& by) {
    const Vector2 end = rect.get_end();
    return Rect2(rect.position * by, {})
        .expand(Vector2(rect.position.x, end.y) * by)
        .expand(end * by)
        .expand(Vector2(end.x, rect.position.y) * by);
  }

  friend PackedVector2Array operator*(PackedVector2Array points, const Transform2D& by) {
    for (Vector2& point : points) {
      point = point * by;
    }
    return points;
  }

  Vector2 x{1, 0};
  Vector2 y{0, 1};
  Vector2 origin;

 private:
  static constexpr Vector2 Transform2D::*column(std::int64_t index) {
    detail::require(index >= 0 && index < 3, "Transform2D index out of range");
    return std::array{&Transform2D::x, &Transform2D::y, &Transform2D::origin}[index];
  }

  /// The transform with the given inverted axes that takes `origin` back to zero.
  constexpr Transform2D undoing(const Vector2& x_axis, const Vector2& y_axis) const {
    return {x_axis, y_axis, Transform2D(x_axis, y_axis, {}).basis_xform(-origin)};
  }
};

inline constexpr Transform2D Transform2D::IDENTITY;
inline constexpr Transform2D Transform2D::FLIP_X{Vector2::LEFT, Vector2::DOWN, Vector2::ZERO};
inline constexpr Transform2D Transform2D::FLIP_Y{Vector2::RIGHT, Vector2::UP, Vector2::ZERO};

/// GDScript's untyped `lerp`, given transforms.
inline Transform2D lerp(const Transform2D& from, const Transform2D& to, double weight) {
  return from.interpolate_with(to, weight);
}

}  // namespace gd
