#include "platform.hpp"

#include <cmath>
#include <map>

#include "gdparity/godot/color.hpp"

namespace gdparity {

std::string describe_platform() {
#if defined(_WIN32)
  std::string text = "windows";
#elif defined(__APPLE__)
  std::string text = "macos";
#elif defined(__linux__)
  std::string text = "linux";
#else
  std::string text = "unknown system";
#endif
#if defined(__x86_64__) || defined(_M_X64)
  text += " x86_64";
#elif defined(__aarch64__) || defined(_M_ARM64)
  text += " arm64";
#endif
#if defined(__clang__)
  text += ", clang " + std::to_string(__clang_major__);
#elif defined(__GNUC__)
  text += ", g++ " + std::to_string(__GNUC__);
#elif defined(_MSC_VER)
  text += ", MSVC " + std::to_string(_MSC_VER);
#endif
  return text;
}

Value apply_c_library(const std::string& name, const Array& in) {
  using Function = double (*)(double, double);
  static const std::map<std::string, Function> functions = {
      {"sin", [](double x, double) { return std::sin(x); }},
      {"cos", [](double x, double) { return std::cos(x); }},
      {"tan", [](double x, double) { return std::tan(x); }},
      {"asin", [](double x, double) { return std::asin(x); }},
      {"acos", [](double x, double) { return std::acos(x); }},
      {"atan", [](double x, double) { return std::atan(x); }},
      {"sinh", [](double x, double) { return std::sinh(x); }},
      {"cosh", [](double x, double) { return std::cosh(x); }},
      {"tanh", [](double x, double) { return std::tanh(x); }},
      {"asinh", [](double x, double) { return std::asinh(x); }},
      {"acosh", [](double x, double) { return std::acosh(x); }},
      {"atanh", [](double x, double) { return std::atanh(x); }},
      {"exp", [](double x, double) { return std::exp(x); }},
      {"log", [](double x, double) { return std::log(x); }},
      {"atan2", [](double x, double y) { return std::atan2(x, y); }},
      {"pow", [](double x, double y) { return std::pow(x, y); }},
      {"sinf", [](double x, double) -> double { return std::sin(static_cast<float>(x)); }},
      {"cosf", [](double x, double) -> double { return std::cos(static_cast<float>(x)); }},
      {"acosf", [](double x, double) -> double { return std::acos(static_cast<float>(x)); }},
      {"asinf", [](double x, double) -> double { return std::asin(static_cast<float>(x)); }},
      {"powf",
       [](double x, double y) -> double {
         return std::pow(static_cast<float>(x), static_cast<float>(y));
       }},
      {"cbrtf", [](double x, double) { return gd::Color(x, 0, 0).get_ok_hsl_l(); }},
      {"atan2f",
       [](double x, double y) -> double {
         return std::atan2(static_cast<float>(x), static_cast<float>(y));
       }},
  };
  const auto found = functions.find(name);
  if (found == functions.end()) {
    throw Error("no C library function is named " + name);
  }
  const Array& xs = in.at(0).as_array();
  const Array& ys = in.back().as_array();
  Array results;
  results.reserve(xs.size());
  for (std::size_t index = 0; index < xs.size(); ++index) {
    results.emplace_back(found->second(xs[index].as_float(), ys.at(index).as_float()));
  }
  return results;
}

}  // namespace gdparity
