// A program that loads this library cannot define GDPARITY_PORTABLE_MATH, so it chooses at run
// time. Every source of the library includes this first.
#pragma once

#include <cmath>

#include <gdparity/portable.hpp>

namespace gd::abi {

inline bool is_math_portable = false;

namespace chosen_math {

// clang-format off
auto sin(auto x) { return is_math_portable ? portable::sin(x) : std::sin(x); }
auto cos(auto x) { return is_math_portable ? portable::cos(x) : std::cos(x); }
auto tan(auto x) { return is_math_portable ? portable::tan(x) : std::tan(x); }
auto asin(auto x) { return is_math_portable ? portable::asin(x) : std::asin(x); }
auto acos(auto x) { return is_math_portable ? portable::acos(x) : std::acos(x); }
auto atan(auto x) { return is_math_portable ? portable::atan(x) : std::atan(x); }
auto atan2(auto y, auto x) { return is_math_portable ? portable::atan2(y, x) : std::atan2(y, x); }
auto exp(auto x) { return is_math_portable ? portable::exp(x) : std::exp(x); }
auto log(auto x) { return is_math_portable ? portable::log(x) : std::log(x); }
auto pow(auto x, auto y) { return is_math_portable ? portable::pow(x, y) : std::pow(x, y); }
// clang-format on

}  // namespace chosen_math
}  // namespace gd::abi

#define GDPARITY_MATH_SOURCE ::gd::abi::chosen_math
