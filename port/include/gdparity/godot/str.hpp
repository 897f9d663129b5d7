// GDScript's `str`. It loses bits, but games hash and compare such text.
#pragma once

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <span>
#include <string>
#include <string_view>

#include <gdparity/godot/transform2d.hpp>

namespace gd {
namespace detail {

/// Godot's floor(log10(size)) for a size above 10, as far as it leaves any decimals. Just under a
/// power of ten the logarithm rounds up, and C libraries disagree on where: this is glibc's.
template <std::floating_point T>
int whole_log10(T size) {
  // How many numbers under 100, 1000 and so on count as that power.
  constexpr std::array kDoubles{1, 5, 2, 6, 9, 5, 6, 18, 10, 13, 17, 10, 12, 16};
  constexpr std::array kFloats{1, 4, 2, 7, 8, 5};
  using Bits = std::conditional_t<std::same_as<T, float>, std::int32_t, std::int64_t>;
  int digits = 1;
  T power = 10;
  for (const int under :
       std::same_as<T, float> ? std::span<const int>(kFloats) : std::span<const int>(kDoubles)) {
    power *= 10;
    digits += std::bit_cast<Bits>(size) >= std::bit_cast<Bits>(power) - under ? 1 : 0;
  }
  return digits;
}

/// `decimals` places for a value up to 10, and one fewer for each further digit before the point.
template <std::floating_point T>
std::string decimal_text(T value, int decimals) {
  if (!std::isfinite(value)) {
    return std::isnan(value) ? "nan" : value < 0 ? "-inf" : "inf";
  }
  if (value == static_cast<T>(to_int(value))) {
    return std::to_string(to_int(value)) + ".0";
  }
  if (std::abs(value) > 10) {
    decimals -= whole_log10(std::abs(value));
  }
  std::array<char, 320> buffer{};
  const auto written =
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), static_cast<double>(value),
                    std::chars_format::fixed, decimals < 0 ? 6 : decimals);
  std::string text(buffer.data(), written.ptr);
  while (decimals != 0 && text.ends_with('0') && !text.ends_with(".0")) {
    text.pop_back();
  }
  return text;
}

}  // namespace detail

/// About 15 significant digits for a float, and never an exponent. -0.0 is "0.0".
template <Number T>
std::string str(T value) {
  if constexpr (std::same_as<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (Integer<T>) {
    return std::to_string(to_int(value));
  } else {
    return detail::decimal_text(to_float(value), 14);
  }
}

/// Such as "(0.1, 0.333333)": about 7 significant digits for a float component.
template <Vector V>
std::string str(const V& vector) {
  std::string text;
  for (const auto component : vector.components()) {
    text += text.empty() ? "(" : ", ";
    if constexpr (Integer<decltype(V::x)>) {
      text += str(component);
    } else {
      text += detail::decimal_text(component, 6);
    }
  }
  return text + ")";
}

template <class R, class V, class Stored>
std::string str(const detail::RectBase<R, V, Stored>& rect) {
  return "[P: " + str(rect.position) + ", S: " + str(rect.size) + "]";
}

inline std::string str(const Transform2D& value) {
  return "[X: " + str(value.x) + ", Y: " + str(value.y) + ", O: " + str(value.origin) + "]";
}

inline std::string str(std::string_view text) { return std::string(text); }

/// Joins its arguments with nothing between them, as in `str(x, ",", y)`.
template <class... Parts>
requires(sizeof...(Parts) > 1) std::string str(const Parts&... parts) {
  return (gd::str(parts) + ...);
}

}  // namespace gd
