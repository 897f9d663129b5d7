// Expected values in this folder were read from Godot 4.6.3 on x86-64, and are written as bits:
// 8 hex digits for a float32 and 16 for a float64.
#pragma once

#include <gtest/gtest.h>

#include <bit>
#include <cstdint>
#include <cstdio>
#include <limits>
#include <string>

#include <gdparity/godot.hpp>

inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

inline std::string f64(double value) {
  char text[17];
  std::snprintf(text, sizeof text, "%016llx", std::bit_cast<unsigned long long>(value));
  return text;
}

/// A value that is not exactly a float32 shows all of its 64 bits, and so matches nothing.
inline std::string f32(double value) {
  const auto narrow = static_cast<float>(value);
  if (narrow != value) {
    return f64(value);
  }
  char text[9];
  std::snprintf(text, sizeof text, "%08x", std::bit_cast<unsigned>(narrow));
  return text;
}

inline std::string f32(const gd::Vector2& v) { return f32(v.x) + " " + f32(v.y); }
