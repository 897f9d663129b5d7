// What the integer vectors share. Components have 32 bits and wrap around.
#pragma once

#include <cstdint>

#include <gdparity/godot/math_library.hpp>
#include <gdparity/godot/rounding.hpp>
#include <gdparity/godot/vector_base.hpp>

namespace gd {
namespace detail {

/// `Real` is the float vector of the same size.
template <class V, class Real, int Size>
struct IntegerVector : VectorBase<V, std::int32_t, Size> {
  using Base = VectorBase<V, std::int32_t, Size>;
  using Base::Base;

  friend constexpr V operator-(const V& v) { return V() - v; }
  friend constexpr V operator+(const V& a, const V& b) {
    return a.each([](std::int64_t left, std::int64_t right) { return left + right; }, b);
  }
  friend constexpr V operator-(const V& a, const V& b) {
    return a.each([](std::int64_t left, std::int64_t right) { return left - right; }, b);
  }
  friend constexpr V operator*(const V& a, const V& b) {
    return a.each([](std::int64_t left, std::int64_t right) { return left * right; }, b);
  }

  /// gd::Error for a zero divisor and for INT32_MIN / -1; the same goes for `%`.
  friend constexpr V operator/(const V& a, const V& b) {
    return a.each(
        [](std::int32_t left, std::int32_t right) {
          require_divisible(left, right);
          return left / right;
        },
        b);
  }
  friend constexpr V operator%(const V& a, const V& b) { return a - a / b * b; }

  // An integer operand is cut to 32 bits. A float operand makes the result a float vector.
  friend constexpr V operator*(const V& v, Integer auto by) { return v * filled(AsInt32(by)); }
  friend constexpr V operator/(const V& v, Integer auto by) { return v / filled(AsInt32(by)); }
  friend constexpr V operator%(const V& v, Integer auto by) { return v % filled(AsInt32(by)); }
  friend constexpr Real operator*(const V& v, Float auto by) { return Real(v) * by; }
  friend constexpr Real operator/(const V& v, Float auto by) { return Real(v) / by; }
  friend constexpr auto operator*(Number auto by, const V& v) { return v * by; }
  friend constexpr V& operator%=(V& a, const V& b) { return a = a % b; }
  friend constexpr V& operator%=(V& v, Integer auto by) { return v = v % by; }

  constexpr std::int64_t length_squared() const {
    std::int64_t sum = 0;
    for (const std::int64_t value : this->components()) {
      sum = wrapping_add(sum, value * value);
    }
    return sum;
  }

  /// Computed in doubles, unlike a float vector's.
  double length() const { return math::sqrt(to_float(length_squared())); }
  double distance_to(const V& to) const { return (to - this->self()).length(); }
  constexpr std::int64_t distance_squared_to(const V& to) const {
    return (to - this->self()).length_squared();
  }

  constexpr V abs() const { return this->each(gd::absi); }
  constexpr V mini(AsInt32 with) const { return this->min(filled(with)); }
  constexpr V maxi(AsInt32 with) const { return this->max(filled(with)); }
  constexpr V clampi(AsInt32 low, AsInt32 high) const {
    return this->clamp(filled(low), filled(high));
  }

  V snapped(const V& step) const {
    return this->each(
        [](double value, double size) { return truncate<std::int32_t>(snappedf(value, size)); },
        step);
  }
  V snappedi(AsInt32 step) const { return snapped(filled(step)); }

 protected:
  using Base::filled;

  /// Toward zero. Unlike a script's float, one beyond 32 bits gives INT32_MIN.
  static constexpr std::int32_t whole(double value) { return truncate<std::int32_t>(value); }
};

template <class V>
concept IsIntegerVector = Vector<V> && Integer<decltype(V::x)>;

}  // namespace detail

// GDScript's untyped rounding functions leave an integer vector alone.

// clang-format off
template <detail::IsIntegerVector V> constexpr V floor(const V& v) { return v; }
template <detail::IsIntegerVector V> constexpr V ceil(const V& v) { return v; }
template <detail::IsIntegerVector V> constexpr V round(const V& v) { return v; }
// clang-format on

}  // namespace gd
