// What the readers refuse, and what they do with the elements of a typed Array or Dictionary.
#pragma once

#include <cstdint>
#include <string>

#include <gdparity/godot/variant/class.hpp>

namespace gd::detail {

/// Converts a number or text to the type that its container asks for, and says whether it now fits.
template <class Value>
bool fit(Value& value, VariantType type) {
  const VariantType given = value.get_type();
  if (type == TYPE_NIL || type == given) {
    return true;
  }
  if (type <= TYPE_FLOAT && (value.is_number() || given == TYPE_BOOL)) {
    value = type == TYPE_BOOL  ? Value(value.template as<bool>())
            : type == TYPE_INT ? Value(value.template as<std::int64_t>())
                               : Value(value.template as<double>());
  } else if (type == TYPE_STRING && (given == TYPE_STRING_NAME || given == TYPE_NODE_PATH)) {
    value = value.template as<std::string>();
  } else if (given == TYPE_STRING && (type == TYPE_STRING_NAME || type == TYPE_NODE_PATH)) {
    value = type == TYPE_NODE_PATH ? Value(value.template as<NodePath>())
                                   : Value(value.template as<StringName>());
  }
  return value.get_type() == type;
}

inline constexpr const char* kMisfit = "an element is not of its container's type";
inline constexpr const char* kNoObjects = "an Object, RID, Callable or Signal is never read";
inline constexpr const char* kUnspellable = "a NodePath has a name that no path can spell";
inline constexpr const char* kTooDeep = "values nest more than 1024 deep";

}  // namespace gd::detail
