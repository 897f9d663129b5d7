// Interpolation. The templates in `detail` serve scripts in double and vectors in float; the order
// of their operations is the engine's, and any other changes the last bit.
#pragma once

#include <cmath>

#include <gdparity/godot/comparison.hpp>
#include <gdparity/godot/math_library.hpp>

namespace gd {
namespace detail {

template <std::floating_point T>
constexpr T linear(T from, T to, T weight) {
  return from + rounded((to - from) * weight);
}

/// A Catmull-Rom spline.
template <std::floating_point T>
constexpr T cubic(T from, T to, T pre, T post, T t) {
  const T first = to - pre;
  const T second = rounded(2 * pre) - rounded(5 * from) + rounded(4 * to) - post;
  const T third = rounded(3 * from) - pre - rounded(3 * to) + post;
  const T doubled = rounded(2 * from) + rounded(first * t) + rounded(second * (t * t)) +
                    rounded(third * (t * t * t));
  return rounded(doubled / 2);
}

/// The Barry-Goldman pyramid, with `from` at time 0.
template <std::floating_point T>
constexpr T cubic_in_time(T from, T to, T pre, T post, T weight, T to_t, T pre_t, T post_t) {
  const auto share = [](T elapsed, T span, T if_empty) {
    return span == 0 ? if_empty : elapsed / span;
  };
  const T now = linear(T{0}, to_t, weight);
  const T progress = share(now, to_t, T{0.5});
  const T before = linear(pre, from, share(now - pre_t, -pre_t, 0));
  const T during = linear(from, to, progress);
  const T after = linear(to, post, share(now - to_t, post_t - to_t, 1));
  return linear(linear(before, during, share(now - pre_t, to_t - pre_t, 0)),
                linear(during, after, share(now, post_t, 1)), progress);
}

template <std::floating_point T>
constexpr T bezier(T start, T control_1, T control_2, T end, T t) {
  const T rest = 1 - t;
  return rounded(start * (rest * rest * rest)) + rounded(control_1 * (rest * rest) * t * 3) +
         rounded(control_2 * rest * (t * t) * 3) + rounded(end * (t * t * t));
}

template <std::floating_point T>
constexpr T bezier_slope(T start, T control_1, T control_2, T end, T t) {
  const T rest = 1 - t;
  return rounded((control_1 - start) * 3 * (rest * rest)) +
         rounded((control_2 - control_1) * 6 * rest * t) + rounded((end - control_2) * 3 * (t * t));
}

}  // namespace detail

/// from + (to - from) * weight, which unlike std::lerp can miss `to` at weight 1.
constexpr double lerpf(double from, double to, double weight) {
  return detail::linear(from, to, weight);
}

/// The untyped form, which gives a float for integers too.
constexpr double lerp(double from, double to, double weight) { return lerpf(from, to, weight); }

constexpr double inverse_lerp(double from, double to, double value) {
  return detail::rounded((value - from) / (to - from));
}

constexpr double remap(double value, double istart, double istop, double ostart, double ostop) {
  return lerpf(ostart, ostop, inverse_lerp(istart, istop, value));
}

constexpr double cubic_interpolate(double from, double to, double pre, double post, double weight) {
  return detail::cubic(from, to, pre, post, weight);
}

constexpr double cubic_interpolate_in_time(double from, double to, double pre, double post,
                                           double weight, double to_t, double pre_t,
                                           double post_t) {
  return detail::cubic_in_time(from, to, pre, post, weight, to_t, pre_t, post_t);
}

constexpr double bezier_interpolate(double start, double control_1, double control_2, double end,
                                    double t) {
  return detail::bezier(start, control_1, control_2, end, t);
}

constexpr double bezier_derivative(double start, double control_1, double control_2, double end,
                                   double t) {
  return detail::bezier_slope(start, control_1, control_2, end, t);
}

/// A plain step where `from` and `to` are approximately equal.
inline double smoothstep(double from, double to, double x) {
  if (is_equal_approx(from, to)) {
    if (detail::is_before(4)) {
      return from;
    }
    const bool reached = from <= to ? !(x <= from) : x <= to;
    return reached ? 1 : 0;
  }
  const double t = clampf(inverse_lerp(from, to, x), 0, 1);
  return detail::rounded(t * t * (3 - detail::rounded(2 * t)));
}

/// A negative `delta` moves away.
inline double move_toward(double from, double to, double delta) {
  const double gap = to - from;
  return std::abs(gap) <= delta ? to : from + detail::rounded(signf(gap) * delta);
}

/// Eases in for a curve above 1, out below 1, in and out below 0. Before 4.7 it takes float32s.
inline double ease(double x, double curve) {
  if (detail::is_before(7)) {
    x = to_float32(x);
    curve = to_float32(curve);
  }
  const double t = clampf(x, 0, 1);
  const double exponent = std::abs(curve);
  if (curve >= 1) {
    return math::pow(t, exponent);
  }
  if (curve > 0) {
    return 1 - math::pow(1 - t, 1 / exponent);
  }
  if (!(curve < 0)) {
    return 0;
  }
  if (t < 0.5) {
    return detail::rounded(math::pow(t * 2, exponent) / 2);
  }
  return (1 - math::pow(1 - (t - 0.5) * 2, exponent)) / 2 + 0.5;
}

}  // namespace gd
