#pragma once

#include <string_view>

namespace gdparity::inline formats {

/// A function of the C library that a probe may rest on, and the range of its fingerprint.
struct CLibraryFunction {
  std::string_view name;
  double min;
  double max;
  int arguments = 1;
  /// The second argument, if Godot can be made to pass only this one.
  double only_second = 0;

  bool is_float32() const { return name.ends_with('f'); }
};

inline constexpr CLibraryFunction kCLibraryFunctions[] = {
    {"sin", -20, 20},         {"cos", -20, 20},
    {"tan", -20, 20},         {"asin", -1, 1},
    {"acos", -1, 1},          {"atan", -20, 20},
    {"sinh", -8, 8},          {"cosh", -8, 8},
    {"tanh", -4, 4},          {"asinh", -20, 20},
    {"acosh", 1, 20},         {"atanh", -0.999, 0.999},
    {"exp", -20, 20},         {"log", 0.001, 4},
    {"pow", 0.01, 20, 2},     {"atan2", -1000, 1000, 2},
    {"sinf", -20, 20},        {"cosf", -20, 20},
    {"acosf", -1, 1},         {"atan2f", -1000, 1000, 2},
    {"asinf", -0.999, 0.999}, {"powf", 0.1, 0.999, 2, 2.4},
    {"cbrtf", 0.001, 0.04},
};

}  // namespace gdparity::inline formats
