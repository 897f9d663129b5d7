// What the float vectors share. Every step is rounded to float32, in the engine's order.
#pragma once

#include <cmath>
#include <functional>

#include <gdparity/godot/interpolation.hpp>
#include <gdparity/godot/remainder.hpp>
#include <gdparity/godot/rounding.hpp>
#include <gdparity/godot/vector_base.hpp>

namespace gd {
namespace detail {

/// A float32 product that no compiler fuses into a sum.
constexpr float times(float a, float b) { return rounded(a * b); }

/// The engine's float32 arccosine, which clamps its argument.
inline float arc_cosine(float x) { return math::acos(clamped(x, -1.0F, 1.0F)); }

/// The sum of the products, from left to right.
template <int Size>
constexpr float dot_product(const Coordinates<float, Size>& a, const Coordinates<float, Size>& b) {
  float sum = rounded(a.x.stored() * b.x.stored()) + rounded(a.y.stored() * b.y.stored());
  if constexpr (Size >= 3) {
    sum += rounded(a.z.stored() * b.z.stored());
  }
  if constexpr (Size == 4) {
    sum += rounded(a.w.stored() * b.w.stored());
  }
  return sum;
}

template <int Size>
float magnitude(const Coordinates<float, Size>& v) {
  return math::sqrt(dot_product(v, v));
}

template <class V, int Size>
struct FloatVector : VectorBase<V, float, Size> {
  using Base = VectorBase<V, float, Size>;
  using Base::Base;

  friend constexpr V operator-(const V& v) { return v.each(std::negate<>()); }
  friend constexpr V operator+(const V& a, const V& b) { return a.each(std::plus<>(), b); }
  friend constexpr V operator-(const V& a, const V& b) { return a.each(std::minus<>(), b); }
  friend constexpr V operator*(const V& a, const V& b) {
    return a.each([](float left, float right) { return rounded(left * right); }, b);
  }
  friend constexpr V operator/(const V& a, const V& b) {
    return a.each([](float left, float right) { return rounded(left / right); }, b);
  }
  friend constexpr V operator*(const V& v, Number auto by) { return v * filled(AsFloat32(by)); }
  friend constexpr V operator*(Number auto by, const V& v) { return v * by; }
  friend constexpr V operator/(const V& v, Number auto by) {
    return Size == 4 && is_before(6) ? v * (filled(1) / filled(AsFloat32(by)))
                                     : v / filled(AsFloat32(by));
  }

  constexpr double dot(const V& with) const { return dot_product(*this, with); }
  constexpr double length_squared() const { return dot(self()); }
  double length() const { return magnitude(*this); }
  constexpr double distance_squared_to(const V& to) const { return (to - self()).length_squared(); }
  double distance_to(const V& to) const { return (to - self()).length(); }
  V direction_to(const V& to) const { return (to - self()).normalized(); }

  bool is_normalized() const { return within(dot_product(*this, *this), 1.0F, 0.001F); }
  bool is_equal_approx(const V& to) const { return this->all(nearly_equal<float>, to); }
  bool is_zero_approx() const { return this->all(nearly_zero<float>); }
  bool is_finite() const { return this->all(gd::is_finite); }

  V abs() const { return each(gd::absf); }
  V floor() const { return each(gd::floorf); }
  V ceil() const { return each(gd::ceilf); }
  V round() const { return each(gd::roundf); }
  /// Snapping is the one method that the engine computes in doubles.
  V snapped(const V& step) const { return each(gd::snappedf, step); }
  V snappedf(AsFloat32 step) const { return snapped(filled(step)); }
  V posmodv(const V& mod) const { return each(positive_remainder<float>, mod); }
  V posmod(AsFloat32 mod) const { return posmodv(filled(mod)); }
  constexpr V minf(AsFloat32 with) const { return this->min(filled(with)); }
  constexpr V maxf(AsFloat32 with) const { return this->max(filled(with)); }
  constexpr V clampf(AsFloat32 low, AsFloat32 high) const {
    return this->clamp(filled(low), filled(high));
  }

  V limit_length(AsFloat32 limit = 1) const {
    const float size = magnitude(*this);
    return size > 0 && limit < size ? self() / size * filled(limit) : self();
  }

  /// Jumps to a target nearer than 1e-5, even when `delta` is 0.
  V move_toward(const V& to, AsFloat32 delta) const {
    const V gap = to - self();
    const float distance = magnitude(gap);
    const bool arrives = distance <= delta || distance < kEpsilon<float>;
    return arrives ? to : self() + gap / distance * filled(delta);
  }

  constexpr V project(const V& onto) const {
    return onto * (dot_product(*this, onto) / dot_product(onto, onto));
  }

  /// gd::Error unless `normal` is normalized; the same goes for `reflect` and `bounce`.
  V slide(const V& normal) const {
    require_normalized(normal);
    return self() - normal * dot_product(*this, normal);
  }

  V reflect(const V& line) const {
    require_normalized(line);
    return 2 * line * dot_product(*this, line) - self();
  }

  V bounce(const V& normal) const { return -reflect(normal); }

  constexpr V lerp(const V& to, AsFloat32 weight) const {
    return each(linear<float>, to, filled(weight));
  }

  constexpr V cubic_interpolate(const V& b, const V& pre_a, const V& post_b,
                                AsFloat32 weight) const {
    return each(cubic<float>, b, pre_a, post_b, filled(weight));
  }

  constexpr V cubic_interpolate_in_time(const V& b, const V& pre_a, const V& post_b,
                                        AsFloat32 weight, AsFloat32 b_t, AsFloat32 pre_a_t,
                                        AsFloat32 post_b_t) const {
    return each(cubic_in_time<float>, b, pre_a, post_b, filled(weight), filled(b_t),
                filled(pre_a_t), filled(post_b_t));
  }

  constexpr V bezier_interpolate(const V& control_1, const V& control_2, const V& end,
                                 AsFloat32 t) const {
    return each(bezier<float>, control_1, control_2, end, filled(t));
  }

  constexpr V bezier_derivative(const V& control_1, const V& control_2, const V& end,
                                AsFloat32 t) const {
    return each(bezier_slope<float>, control_1, control_2, end, filled(t));
  }

 protected:
  using Base::each;
  using Base::filled;
  using Base::self;

  static void require_normalized(const V& v) {
    require(v.is_normalized(),
            "the normal or axis must be normalized: otherwise Godot's editor reports an error "
            "and its release build computes another result");
  }

  /// `too_short` is what comes of a vector whose squared length underflows. From 4.7 on, that and
  /// one that is not finite become zero.
  V unit(const V& too_short) const {
    const float size = magnitude(*this);
    if (size > 0 && size < std::numeric_limits<float>::infinity()) [[likely]] {
      return self() / filled(size);
    }
    if (!is_before(7) && (size == 0 || !is_finite())) {
      return V();
    }
    return size == 0 ? too_short : self() / filled(size);
  }

  /// By how much `slerp` scales the rotated vector.
  float slerp_stretch(const V& to, float weight) const {
    return linear(magnitude(*this), magnitude(to), weight) / magnitude(*this);
  }
};

}  // namespace detail

// GDScript's untyped functions, given vectors.

// clang-format off
template <class V, int N> V floor(const detail::FloatVector<V, N>& v) { return v.floor(); }
template <class V, int N> V ceil(const detail::FloatVector<V, N>& v) { return v.ceil(); }
template <class V, int N> V round(const detail::FloatVector<V, N>& v) { return v.round(); }
template <Vector V> V lerp(const V& from, const V& to, double weight) { return from.lerp(to, weight); }
// clang-format on

}  // namespace gd
