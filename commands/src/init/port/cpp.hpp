#pragma once

#include "init/port/contents.hpp"

namespace gdparity::commands::port::cpp {

/// A parameter's type, with a reference for an Array or Dictionary.
std::string passed_type(const Variable& parameter);
/// Whether the header gives this parameter a default.
bool has_default(const Method& method, std::size_t index);
/// A struct's definition.
std::string definition(const Struct& each);
/// That of the struct of its static variables, if it has any.
std::string statics_definition(const Struct& each);
std::string in_namespace(std::string_view text);
std::vector<std::string> paths(const std::string& class_name);

FileTexts generated(const Contents& contents);

}  // namespace gdparity::commands::port::cpp
