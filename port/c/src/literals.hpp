// Numbers as C# spells them, for the program that prints the binding's constants.
#pragma once

#include <gdparity/godot.h>

#include <cmath>
#include <concepts>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>

std::string literal(std::integral auto number) { return std::to_string(number); }

inline std::string literal(double number) {
  if (std::isinf(number)) {
    return number < 0 ? "double.NegativeInfinity" : "double.PositiveInfinity";
  }
  std::ostringstream text;
  text << std::setprecision(17) << number << 'd';
  return text.str();
}
