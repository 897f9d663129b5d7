#pragma once

#include <array>

#include <gdparity/godot/aabb.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/quaternion.hpp>

namespace gd {

/// A `basis` and an `origin`, in float32. Starts as the identity. Throws where Basis does.
struct Transform3D {
  static const Transform3D IDENTITY, FLIP_X, FLIP_Y, FLIP_Z;

  constexpr Transform3D() = default;
  constexpr Transform3D(const Basis& axes, const Vector3& position)
      : basis(axes), origin(position) {}
  constexpr Transform3D(const Vector3& x_axis, const Vector3& y_axis, const Vector3& z_axis,
                        const Vector3& position)
      : basis(x_axis, y_axis, z_axis), origin(position) {}
  constexpr explicit Transform3D(const Basis& axes) : basis(axes) {}

  /// The stored floats: those of the basis, then the origin.
  constexpr std::array<float, 12> components() const {
    const std::array<float, 9> m = basis.components();
    return {m[0],
            m[1],
            m[2],
            m[3],
            m[4],
            m[5],
            m[6],
            m[7],
            m[8],
            origin.x.stored(),
            origin.y.stored(),
            origin.z.stored()};
  }

  /// The inverse only without scale or skew.
  constexpr Transform3D inverse() const { return undoing(basis.transposed()); }
  constexpr Transform3D affine_inverse() const { return undoing(basis.inverse()); }
  Transform3D orthonormalized() const { return {basis.orthonormalized(), origin}; }

  Transform3D rotated(const Vector3& axis, AsFloat32 angle) const {
    const Basis turn(axis, angle);
    return {turn * basis, turn * origin};
  }
  Transform3D rotated_local(const Vector3& axis, AsFloat32 angle) const {
    return {basis * Basis(axis, angle), origin};
  }
  constexpr Transform3D scaled(const Vector3& by) const { return {basis.scaled(by), origin * by}; }
  constexpr Transform3D scaled_local(const Vector3& by) const {
    return {detail::is_before(5) ? basis * Basis::from_scale(by) : basis.scaled_local(by), origin};
  }
  constexpr Transform3D translated(const Vector3& offset) const { return {basis, origin + offset}; }
  constexpr Transform3D translated_local(const Vector3& offset) const {
    return translated(basis * offset);
  }

  /// Drops scale and skew. gd::Error for a target almost at the origin.
  Transform3D looking_at(const Vector3& target, const Vector3& up = Vector3::UP,
                         bool use_model_front = false) const {
    detail::require(!origin.is_equal_approx(target), "a Transform3D cannot look at its own origin");
    return {Basis::looking_at(target - origin, up, use_model_front), origin};
  }

  Transform3D interpolate_with(const Transform3D& to, AsFloat32 weight) const {
    const Quaternion turn =
        basis.get_rotation_quaternion().slerp(to.basis.get_rotation_quaternion(), weight);
    const Vector3 scale = basis.get_scale().lerp(to.basis.get_scale(), weight);
    return {Basis(turn.normalized()) * Basis::from_scale(scale), origin.lerp(to.origin, weight)};
  }

  bool is_equal_approx(const Transform3D& to) const {
    return basis.is_equal_approx(to.basis) && origin.is_equal_approx(to.origin);
  }

  bool is_finite() const { return basis.is_finite() && origin.is_finite(); }

  friend constexpr bool operator==(const Transform3D&, const Transform3D&) = default;

  constexpr Vector3 operator*(const Vector3& point) const { return basis * point + origin; }
  constexpr Transform3D operator*(const Transform3D& inner) const {
    return {basis * inner.basis, *this * inner.origin};
  }
  constexpr Transform3D operator*(Number auto by) const { return {basis * by, origin * by}; }
  constexpr Transform3D operator/(Number auto by) const { return {basis / by, origin / by}; }
  constexpr Transform3D& operator*=(const Transform3D& inner) { return *this = *this * inner; }
  constexpr Transform3D& operator*=(Number auto by) { return *this = *this * by; }
  constexpr Transform3D& operator/=(Number auto by) { return *this = *this / by; }

  /// The bounds of the transformed box.
  constexpr AABB operator*(const AABB& box) const {
    Vector3 low = origin;
    Vector3 high = origin;
    for (int axis = 0; axis < 3; ++axis) {
      const Vector3 start = basis[axis] * box.position[axis];
      const Vector3 end = basis[axis] * box.get_end()[axis];
      low += start.min(end);
      high += end.max(start);
    }
    return {low, high - low};
  }

  Plane operator*(const Plane& plane) const {
    return {(plane.normal * basis.inverse()).normalized(), *this * plane.get_center()};
  }

  PackedVector3Array operator*(PackedVector3Array points) const {
    for (Vector3& point : points) {
      point = *this * point;
    }
    return points;
  }

  // With the transform on the right, these undo it. Only a Plane allows for scale and skew.

  friend constexpr Vector3 operator*(const Vector3& point, const Transform3D& by) {
    return (point - by.origin) * by.basis;
  }
  friend constexpr Vector3& operator*=(Vector3& v, const Transform3D& by) { return v = v * by; }

  friend constexpr AABB operator*(const AABB& box, const Transform3D& by) {
    AABB bounds(box.get_end() * by, {});
    for (int corner = 6; corner >= 0; --corner) {
      bounds = bounds.expand(box.get_endpoint(corner) * by);
    }
    return bounds;
  }

  friend Plane operator*(const Plane& plane, const Transform3D& by) {
    return {(plane.normal * by.basis).normalized(), by.affine_inverse() * plane.get_center()};
  }

  friend PackedVector3Array operator*(PackedVector3Array points, const Transform3D& by) {
    for (Vector3& point : points) {
      point *= by;
    }
    return points;
  }

  Basis basis;
  Vector3 origin;

 private:
  constexpr Transform3D undoing(const Basis& inverted) const {
    return {inverted, inverted * -origin};
  }
};

inline constexpr Transform3D Transform3D::IDENTITY;
inline constexpr Transform3D Transform3D::FLIP_X{Basis::FLIP_X};
inline constexpr Transform3D Transform3D::FLIP_Y{Basis::FLIP_Y};
inline constexpr Transform3D Transform3D::FLIP_Z{Basis::FLIP_Z};

/// GDScript's untyped `lerp`, given transforms.
inline Transform3D lerp(const Transform3D& from, const Transform3D& to, double weight) {
  return from.interpolate_with(to, weight);
}

}  // namespace gd
