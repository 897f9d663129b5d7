#pragma once

#include "gdparity/driver/convert.hpp"
#include "gdparity/godot.hpp"

// How the library's types travel.
namespace gdparity {

template <>
struct Convert<gd::Vector2> {
  static gd::Vector2 from(const Value& value) {
    const Array& parts = value.as_engine("Vector2");
    return {parts[0].as_float(), parts[1].as_float()};
  }
  static Value to(const gd::Vector2& native) {
    return Value::engine("Vector2", {static_cast<float>(native.x), static_cast<float>(native.y)});
  }
};

}  // namespace gdparity
