#pragma once

#include <string_view>

#include "gdparity/protocol/value.hpp"

// An object travels as a Dictionary with marker keys, as docs/protocol.md describes.
namespace gdparity {

/// The class_name, else the script's path.
inline constexpr std::string_view kClassKey = "@class";
/// A Resource's file.
inline constexpr std::string_view kPathKey = "@path";
/// The dotted path at which the object appears in full.
inline constexpr std::string_view kRefKey = "@ref";
/// Under it a port's object names the fields that the request lacked and that the call changed.
inline constexpr std::string_view kChangedKey = "@changed";
/// The first step of a path into a method's own object.
inline constexpr std::string_view kSelf = "self";
/// The first step of a path into a result.
inline constexpr std::string_view kOut = "out";
inline constexpr std::string_view kGeneratorClass = "RandomNumberGenerator";

/// Whether the value is an object in full.
inline bool is_object(const Value& value) {
  return value.is_dictionary() && value.find(kClassKey) != nullptr;
}

/// Whether the value stands for an object that appears in full elsewhere.
inline bool is_ref(const Value& value) {
  return value.is_dictionary() && value.as_dictionary().size() == 1 &&
         value.find(kRefKey) != nullptr;
}

}  // namespace gdparity
