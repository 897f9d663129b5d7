// GDScript's `str`. It loses bits, but games hash and compare such text.
#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <string>
#include <string_view>

#include <gdparity/godot/math_library.hpp>
#include <gdparity/godot/transform2d.hpp>

namespace gd {
namespace detail {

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
    // Just under a power of ten the logarithm rounds up, in the width of the value.
    decimals -= static_cast<int>(static_cast<T>(math::log10<double>(std::abs(value))));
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
