// GDScript's two number types, and the conversions between them and the engine's narrower ones.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>

#include <gdparity/godot/float_guard.hpp>
#include <gdparity/godot/version.hpp>

namespace gd {

inline constexpr double PI = std::numbers::pi;
inline constexpr double TAU = 2 * std::numbers::pi;
inline constexpr double INF = std::numeric_limits<double>::infinity();

template <class Stored>
class Component;

/// What stands for a GDScript `int`: any integer or enum, or a component of an integer vector.
template <class T>
concept Integer = std::integral<T> || std::is_enum_v<T> ||
    std::same_as<T, Component<std::int32_t>> || std::same_as<T, Component<std::uint8_t>>;

/// What stands for a GDScript `float`: float, double, or a component of a vector.
template <class T>
concept Float = std::floating_point<T> || std::same_as<T, Component<float>>;

template <class T>
concept Number = Integer<T> || Float<T>;

namespace detail {

/// The type that GDScript computes in: `int` if all are integers, else `float`.
template <Number... T>
using Wide = std::conditional_t<(Integer<T> && ...), std::int64_t, double>;

/// Makes the compiler finish rounding a value before using it. Without this it may fuse a product
/// into the next sum, and g++ 12 deletes some double-to-float-to-double round trips.
template <std::floating_point T>
constexpr T rounded(T value) {
  if (!std::is_constant_evaluated()) {
#if defined(__GNUC__) && defined(__SSE2__)
    __asm__("" : "+x"(value));
#elif defined(__GNUC__) && defined(__aarch64__)
    __asm__("" : "+w"(value));
#else
    const volatile T stored = value;
    value = stored;
#endif
  }
  return value;
}

/// Drops the fraction as x86-64 does: NaN and values out of range give the most negative integer.
template <std::signed_integral To>
constexpr To truncate(double value) {
  constexpr To kLowest = std::numeric_limits<To>::min();
  constexpr double kLimit = -static_cast<double>(kLowest);
  return value > -kLimit && value < kLimit ? static_cast<To>(value) : kLowest;
}

}  // namespace detail

/// `int(x)`: toward zero. NaN, infinities and values beyond 64 bits give INT64_MIN, as on x86-64.
template <Number T>
constexpr std::int64_t to_int(T x) {
  if constexpr (Integer<T>) {
    return static_cast<std::int64_t>(x);
  } else {
    return detail::truncate<std::int64_t>(static_cast<double>(x));
  }
}

/// `float(x)`.
template <Number T>
constexpr double to_float(T x) {
  return static_cast<double>(static_cast<detail::Wide<T>>(x));
}

/// The low 32 bits as a signed number, which is what Vector2i and PackedInt32Array keep.
template <Number T>
constexpr std::int64_t to_int32(T x) {
  return static_cast<std::int32_t>(to_int(x));
}

/// `x & 0xFFFFFFFF`.
template <Number T>
constexpr std::int64_t to_uint32(T x) {
  return static_cast<std::uint32_t>(to_int(x));
}

/// The nearest float32, which is what a vector, `Node2D.rotation` or PackedFloat32Array keeps.
template <Number T>
constexpr double to_float32(T x) {
  return detail::rounded(static_cast<float>(to_float(x)));
}

namespace detail {

/// A parameter that takes any number and converts it in one step, as the engine does in a call, an
/// operator or an assignment.
template <class Stored>
class Argument {
 public:
  template <Number T>
  constexpr Argument(T number) : value_(convert(number)) {}

  constexpr operator Stored() const { return value_; }

 private:
  template <Number T>
  static constexpr Stored convert(T number) {
    if constexpr (Integer<T>) {
      return static_cast<Stored>(to_int(number));
    } else if constexpr (std::integral<Stored>) {
      return static_cast<Stored>(truncate<std::common_type_t<Stored, std::int32_t>>(number));
    } else if constexpr (std::same_as<T, float>) {
      return number;
    } else {
      return rounded(static_cast<float>(to_float(number)));
    }
  }

  Stored value_;
};

/// A constructor's parameter, which goes by way of 64 bits: `Vector2i(5e9, 0)` wraps, where
/// `v.x = 5e9` gives INT32_MIN.
template <class Stored>
struct ConstructorArgument : Argument<Stored> {
  template <Number T>
  constexpr ConstructorArgument(T number) : Argument<Stored>(widened(number)) {}
  constexpr ConstructorArgument(Argument<Stored> converted) : Argument<Stored>(converted) {}

 private:
  template <Number T>
  static constexpr auto widened(T number) {
    if constexpr (std::integral<Stored>) {
      return to_int(number);
    } else if constexpr (Integer<T>) {
      return to_float(number);
    } else {
      return number;
    }
  }
};

}  // namespace detail

/// Parameter types. Each takes any number; NaN or a huge float has a defined result as an integer.
using AsInt = detail::Argument<std::int64_t>;
using AsInt32 = detail::Argument<std::int32_t>;
using AsFloat32 = detail::Argument<float>;

}  // namespace gd
