// GDScript's integer operators where C++'s own are undefined or differ.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>

#include <gdparity/godot/error.hpp>
#include <gdparity/godot/math_library.hpp>
#include <gdparity/godot/number.hpp>

namespace gd {
namespace detail {

template <Integer T>
constexpr std::uint64_t bits_of(T value) {
  return static_cast<std::uint64_t>(to_int(value));
}

template <std::signed_integral T>
constexpr void require_divisible(T dividend, T divisor) {
  require(divisor != 0, "integer division or modulo by zero");
  require(divisor != -1 || dividend != std::numeric_limits<T>::min(),
          "the most negative integer divided by -1 overflows, which crashes Godot");
}

}  // namespace detail

// These take integers only: with a float operand GDScript computes in floats, as C++ does.

/// `a + b`, wrapping at 64 bits.
constexpr std::int64_t wrapping_add(Integer auto a, Integer auto b) {
  return to_int(detail::bits_of(a) + detail::bits_of(b));
}

/// `a - b`, wrapping at 64 bits.
constexpr std::int64_t wrapping_sub(Integer auto a, Integer auto b) {
  return to_int(detail::bits_of(a) - detail::bits_of(b));
}

/// `a * b`, wrapping at 64 bits.
constexpr std::int64_t wrapping_mul(Integer auto a, Integer auto b) {
  return to_int(detail::bits_of(a) * detail::bits_of(b));
}

/// `-a`; INT64_MIN stays itself.
constexpr std::int64_t wrapping_neg(Integer auto a) { return wrapping_sub(0, a); }

/// `(a + b) & 0xFFFFFFFF`.
constexpr std::int64_t wrapping_add32(Integer auto a, Integer auto b) {
  return to_uint32(wrapping_add(a, b));
}

/// `(a * b) & 0xFFFFFFFF`.
constexpr std::int64_t wrapping_mul32(Integer auto a, Integer auto b) {
  return to_uint32(wrapping_mul(a, b));
}

/// `a / b`, toward zero. gd::Error for a zero divisor and for INT64_MIN / -1.
constexpr std::int64_t divide(Integer auto a, Integer auto b) {
  detail::require_divisible(to_int(a), to_int(b));
  return to_int(a) / to_int(b);
}

/// `a % b`, with the sign of `a`. gd::Error for a zero divisor and for INT64_MIN % -1.
constexpr std::int64_t modulo(Integer auto a, Integer auto b) {
  detail::require_divisible(to_int(a), to_int(b));
  return to_int(a) % to_int(b);
}

/// `a << count`, with the count taken modulo 64.
constexpr std::int64_t shift_left(Integer auto a, Integer auto count) {
  return to_int(detail::bits_of(a) << (to_int(count) & 63));
}

/// `a >> count`, keeping the sign, with the count taken modulo 64.
constexpr std::int64_t shift_right(Integer auto a, Integer auto count) {
  return to_int(a) >> (to_int(count) & 63);
}

/// `a ** b`. Two integers give an integer, by way of a double: inexact above 2^53.
template <Number A, Number B>
detail::Wide<A, B> power(A a, B b) {
  const double result = math::pow(to_float(a), to_float(b));
  if constexpr (Integer<A> && Integer<B>) {
    return to_int(result);
  } else {
    return result;
  }
}

/// The smallest power of two that is at least `value`; 0 for zero and most negative values.
constexpr std::int64_t nearest_po2(AsInt value) {
  const std::uint64_t below = static_cast<std::uint64_t>(value) - 1;
  const int width = 64 - std::countl_zero(below);
  return width == 64 ? 0 : shift_left(1, width);
}

}  // namespace gd
