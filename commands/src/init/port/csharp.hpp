#pragma once

#include "init/port/contents.hpp"

namespace gdparity::commands::port::csharp {

inline constexpr std::string_view kFileStart = "using GdParity;\n\nnamespace Port;\n";

/// Whether the class gives this parameter a default.
bool has_default(const Method& method, std::size_t index);
/// A class's definition.
std::string definition(const Struct& each);
/// That of the class of its static variables, if it has any.
std::string statics_definition(const Struct& each);

FileTexts generated(const Contents& contents);

}  // namespace gdparity::commands::port::csharp
