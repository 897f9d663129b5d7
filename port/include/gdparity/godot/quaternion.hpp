#pragma once

#include <array>
#include <cmath>

#include <gdparity/godot/basis.hpp>
#include <gdparity/godot/vector4.hpp>

namespace gd {

/// A rotation in four float32s. Starts as the identity. What needs a normalized one throws
/// gd::Error for any other, since the editor and a release build disagree there.
struct Quaternion {
  static const Quaternion IDENTITY;
  using Given = Vector4::Given;

  constexpr Quaternion() = default;
  constexpr Quaternion(Given first, Given second, Given third, Given fourth)
      : x(float{first}), y(float{second}), z(float{third}), w(float{fourth}) {}

  /// gd::Error unless `axis` is normalized.
  Quaternion(const Vector3& axis, AsFloat32 angle) {
    detail::require(axis.is_normalized(), "a Quaternion's axis must be normalized");
    const Vector2 half = Vector2::from_angle(angle * 0.5F);
    *this = joined(axis * (half.y.stored() / detail::magnitude(axis)), half.x.stored());
  }

  /// The shortest turn from one direction to the other. gd::Error if either is almost zero.
  Quaternion(const Vector3& arc_from, const Vector3& arc_to) {
    const auto halfway = [](const Vector3& from, const Vector3& to) {
      const float size = math::sqrt((1 + detail::dot_product(from, to)) * 2);
      return joined(from.cross(to) * (1 / size), size * 0.5F);
    };
    constexpr float kNearlyOne = 1 - detail::kEpsilon<float>;
    if (detail::is_before(4)) {
      *this =
          arc_from.dot(arc_to) < -kNearlyOne ? Quaternion(0, 1, 0, 0) : halfway(arc_from, arc_to);
      return;
    }
    detail::require(!arc_from.is_zero_approx() && !arc_to.is_zero_approx(),
                    "a Quaternion's arc needs two vectors that are not zero");
    const float parallel = detail::is_before(5) ? kNearlyOne : 0.99999975F;
    const Vector3 from = arc_from.normalized();
    const Vector3 to = arc_to.normalized();
    const float cosine = detail::dot_product(from, to);
    if (!(cosine > parallel)) {
      *this = cosine < -parallel ? joined(detail::any_perpendicular(from), 0) : halfway(from, to);
      *this = detail::is_before(5) ? *this : normalized();
    }
  }

  /// gd::Error unless `from` is a rotation; `get_rotation_quaternion` takes any.
  explicit Quaternion(const Basis& from) {
    detail::require(
        from.is_conformal() && detail::within(static_cast<float>(from.determinant()), 1.0F, 0.001F),
        "only a Basis without scale or skew converts to a Quaternion: use get_rotation_quaternion");
    const Vector3 diagonal(from.x.x, from.y.y, from.z.z);
    const Vector3 twist =
        Vector3(from.y.z, from.z.x, from.x.y) - Vector3(from.z.y, from.x.z, from.y.x);
    const float trace = diagonal.x.stored() + diagonal.y.stored() + diagonal.z.stored();
    if (trace > 0) {
      const float root = math::sqrt(trace + 1);
      *this = joined(twist * (0.5F / root), root * 0.5F);
      return;
    }
    // Near half a circle, the largest term of the diagonal gives the best-conditioned root.
    const std::int64_t i = diagonal.max_axis_index();
    const std::int64_t j = (i + 1) % 3;
    const std::int64_t k = (i + 2) % 3;
    const float root =
        math::sqrt(diagonal[i].stored() - diagonal[j].stored() - diagonal[k].stored() + 1);
    const Vector3 sums = from[i] + from.transposed()[i];
    *this = joined(sums, twist[i].stored()) * (0.5F / root);
    (*this)[i] = root * 0.5F;
  }

  /// In the order YXZ.
  static Quaternion from_euler(const Vector3& euler) {
    const Vector2 pitch = Vector2::from_angle(euler.x.stored() * 0.5F);
    const Vector2 yaw = Vector2::from_angle(euler.y.stored() * 0.5F);
    const Vector2 roll = Vector2::from_angle(euler.z.stored() * 0.5F);
    // Yaw, then pitch; the roll mixes that quaternion's parts in pairs.
    const Vector4 q =
        Vector4(yaw.x, yaw.y, yaw.y, yaw.x) * Vector4(pitch.y, pitch.x, -pitch.y.stored(), pitch.x);
    return of(q * roll.x + Vector4(q.y, -q.x.stored(), q.w, -q.z.stored()) * roll.y);
  }

  /// The stored floats.
  constexpr std::array<float, 4> components() const { return parts().components(); }

  /// gd::Error for an index out of range.
  constexpr Component<float>& operator[](AsInt index) { return this->*field(index); }
  constexpr const Component<float>& operator[](AsInt index) const { return this->*field(index); }

  constexpr double dot(const Quaternion& with) const { return parts().dot(with.parts()); }
  constexpr double length_squared() const { return dot(*this); }
  double length() const { return parts().length(); }
  /// Multiplies by the reciprocal, unlike a vector. Zero becomes NaN.
  Quaternion normalized() const { return *this / length(); }

  bool is_normalized() const { return parts().is_normalized(); }
  bool is_equal_approx(const Quaternion& to) const { return parts().is_equal_approx(to.parts()); }
  bool is_finite() const { return parts().is_finite(); }

  Quaternion inverse() const { return joined(-unit().imaginary(), w.stored()); }
  double get_angle() const { return 2 * detail::arc_cosine(w.stored()); }

  Vector3 get_axis() const {
    if (absf(w) > 1 - detail::kEpsilon<double>) {
      return imaginary();
    }
    return imaginary() * (1 / math::sqrt(1 - detail::times(w.stored(), w.stored())));
  }

  Vector3 get_euler(AsInt32 order = EULER_ORDER_YXZ) const {
    return Basis(unit()).get_euler(order);
  }

  double angle_to(const Quaternion& to) const {
    const float cosine = detail::dot_product(parts(), to.parts());
    return detail::arc_cosine(detail::times(cosine * cosine, 2) - 1);
  }

  /// The axis times the whole angle, which is twice the textbook's logarithm; `exp` undoes it.
  Quaternion log() const { return joined(get_axis() * get_angle(), 0); }

  Quaternion exp() const {
    const double angle = imaginary().length();
    const Vector3 axis = imaginary().normalized();
    const bool turns = !(angle < detail::kEpsilon<double>)&&axis.is_normalized();
    return turns ? Quaternion(axis, angle) : Quaternion();
  }

  Quaternion slerp(const Quaternion& to, AsFloat32 weight) const {
    const float signed_cosine = detail::dot_product(unit().parts(), to.unit().parts());
    const Quaternion end = signed_cosine < 0 ? -to : to;
    const float cosine = std::abs(signed_cosine);
    if (!(1 - cosine > detail::kEpsilon<float>)) {
      return *this * (1 - weight) + end * float{weight};
    }
    const float angle = detail::arc_cosine(cosine);
    const float sine = math::sin(angle);
    // The engine takes the first of these sines in doubles, and the second in floats.
    return *this * (math::sin((1.0 - weight) * angle) / sine) +
           end * (math::sin(weight * angle) / sine);
  }

  /// Like `slerp`, but may go the long way round.
  Quaternion slerpni(const Quaternion& to, AsFloat32 weight) const {
    const float cosine = detail::dot_product(unit().parts(), to.unit().parts());
    if (std::abs(cosine) > 0.9999F) {
      return *this;
    }
    const float angle = detail::arc_cosine(cosine);
    const float scale = 1 / math::sin(angle);
    return *this * (math::sin((1 - weight) * angle) * scale) +
           to * (math::sin(weight * angle) * scale);
  }

  Quaternion spherical_cubic_interpolate(const Quaternion& b, const Quaternion& pre_a,
                                         const Quaternion& post_b, AsFloat32 weight) const {
    return along_spline(b, pre_a, post_b, weight, [=](const std::array<Vector3, 4>& at) {
      return at[0].cubic_interpolate(at[1], at[2], at[3], weight);
    });
  }

  Quaternion spherical_cubic_interpolate_in_time(const Quaternion& b, const Quaternion& pre_a,
                                                 const Quaternion& post_b, AsFloat32 weight,
                                                 AsFloat32 b_t, AsFloat32 pre_a_t,
                                                 AsFloat32 post_b_t) const {
    return along_spline(b, pre_a, post_b, weight, [=](const std::array<Vector3, 4>& at) {
      return at[0].cubic_interpolate_in_time(at[1], at[2], at[3], weight, b_t, pre_a_t, post_b_t);
    });
  }

  constexpr bool operator==(const Quaternion& other) const { return parts() == other.parts(); }
  constexpr Quaternion operator+() const { return *this; }
  constexpr Quaternion operator-() const { return of(-parts()); }
  constexpr Quaternion operator+(const Quaternion& q) const { return of(parts() + q.parts()); }
  constexpr Quaternion operator-(const Quaternion& q) const { return of(parts() - q.parts()); }

  constexpr Quaternion operator*(const Quaternion& q) const {
    const Vector4 second = Vector4(x, y, z, -x.stored()) * Vector4(q.w, q.w, q.w, q.x);
    const Vector4 third = Vector4(y, z, x, -y.stored()) * Vector4(q.z, q.x, q.y, q.y);
    return of(q.parts() * w + second + third - Vector4(z, x, y, z) * Vector4(q.y, q.z, q.x, q.z));
  }

  Vector3 operator*(const Vector3& v) const {
    const Vector3 axis = unit().imaginary();
    const Vector3 across = axis.cross(v);
    return v + (across * w + axis.cross(across)) * 2.0F;
  }

  template <Number T>
  constexpr Quaternion operator*(T by) const {
    return of(parts() * by);
  }
  template <Number T>
  constexpr Quaternion operator/(T by) const {
    return *this * (1 / float{AsFloat32(by)});
  }
  friend constexpr Quaternion operator*(Number auto by, const Quaternion& q) { return q * by; }
  friend Vector3 operator*(const Vector3& v, const Quaternion& by) { return by.inverse() * v; }
  friend Vector3& operator*=(Vector3& v, const Quaternion& by) { return v = v * by; }
  constexpr Quaternion& operator+=(const Quaternion& q) { return *this = *this + q; }
  constexpr Quaternion& operator-=(const Quaternion& q) { return *this = *this - q; }
  constexpr Quaternion& operator*=(const Quaternion& q) { return *this = *this * q; }
  constexpr Quaternion& operator*=(Number auto by) { return *this = *this * by; }
  constexpr Quaternion& operator/=(Number auto by) { return *this = *this / by; }

  Component<float> x, y, z, w{1.0F};

 private:
  static constexpr Quaternion of(const Vector4& v) { return {v.x, v.y, v.z, v.w}; }
  static constexpr Quaternion joined(const Vector3& v, float real) { return {v.x, v.y, v.z, real}; }
  constexpr Vector4 parts() const { return {x, y, z, w}; }
  constexpr Vector3 imaginary() const { return {x, y, z}; }

  static constexpr Component<float> Quaternion::*field(std::int64_t index) {
    detail::require(index >= 0 && index < 4, "Quaternion index out of range");
    if (index < 2) {
      return index == 0 ? &Quaternion::x : &Quaternion::y;
    }
    return index == 2 ? &Quaternion::z : &Quaternion::w;
  }

  const Quaternion& unit() const {
    detail::require(is_normalized(), "the Quaternion must be normalized");
    return *this;
  }

  /// Runs `spline` on the logarithms as seen from each end, and blends the two answers.
  template <class Spline>
  Quaternion along_spline(const Quaternion& b, const Quaternion& pre_a, const Quaternion& post_b,
                          float weight, Spline spline) const {
    std::array<Quaternion, 4> keys{unit(), b.unit(), pre_a, post_b};
    for (Quaternion& key : keys) {
      key = Basis(key).get_rotation_quaternion();
    }
    // Each key moves to its neighbour's side of the sphere.
    const bool flips = std::signbit(keys[0].dot(keys[1]));
    keys[1] = flips ? -keys[1] : keys[1];
    keys[2] = std::signbit(keys[0].dot(keys[2])) ? -keys[2] : keys[2];
    const double last = keys[1].dot(keys[3]);
    keys[3] = (flips ? last <= 0 : std::signbit(last)) ? -keys[3] : keys[3];
    std::array<Quaternion, 2> answers;
    for (int end = 0; end < 2; ++end) {
      std::array<Vector3, 4> logarithms;
      for (int key = 0; key < 4; ++key) {
        if (key != end) {
          logarithms[key] = (keys[end].inverse() * keys[key]).log().imaginary();
        }
      }
      answers[end] = keys[end] * joined(spline(logarithms), 0).exp();
    }
    return answers[0].slerp(answers[1], weight);
  }
};

inline constexpr Quaternion Quaternion::IDENTITY;

inline Basis::Basis(const Quaternion& from) {
  const Vector3 v(from.x, from.y, from.z);
  const Vector3 doubled = v * (2 / static_cast<float>(from.length_squared()));
  const Vector3 squares = v * doubled;
  const Vector3 diagonal = Vector3::ONE - (Vector3(squares.y, squares.x, squares.x) +
                                           Vector3(squares.z, squares.z, squares.y));
  const Vector3 symmetric = Vector3(v.y, v.x, v.x) * Vector3(doubled.z, doubled.z, doubled.y);
  const Vector3 plus = symmetric + doubled * from.w;
  const Vector3 minus = symmetric - doubled * from.w;
  *this = {
      {diagonal.x, plus.z, minus.y}, {minus.z, diagonal.y, plus.x}, {plus.y, minus.x, diagonal.z}};
}

inline Quaternion Basis::get_rotation_quaternion() const {
  const Basis rigid = orthonormalized();
  return Quaternion(rigid.determinant() < 0 ? rigid * -1.0F : rigid);
}

inline Basis Basis::slerp(const Basis& to, AsFloat32 weight) const {
  const Vector3 stretch = transposed().lengths().lerp(to.transposed().lengths(), weight);
  return Basis(Quaternion(*this).slerp(Quaternion(to), weight)).scaled(stretch);
}

// GDScript's untyped `lerp`, given rotations.

inline Quaternion lerp(const Quaternion& from, const Quaternion& to, double weight) {
  return from.slerp(to, weight);
}
inline Basis lerp(const Basis& from, const Basis& to, double weight) {
  return from.slerp(to, weight);
}

}  // namespace gd
