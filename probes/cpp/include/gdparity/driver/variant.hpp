#pragma once

#include "gdparity/driver/convert.hpp"
#include "gdparity/godot.hpp"

namespace gdparity {

/// A gd::Variant travels as what it holds.
template <>
struct Convert<gd::Variant> {
  static gd::Variant from(const Value& value);
  static Value to(const gd::Variant& native);
};

}  // namespace gdparity
