#pragma once

#include <string_view>

namespace gdparity::compare {

/// Whether two lines of dumps are one case in two spellings, found without building their values.
/// False proves nothing: the lines must then be parsed. Each must be followed by a line feed
/// somewhere in its buffer, and that by 32 readable bytes.
bool are_spellings_of_one_case(std::string_view first, std::string_view second);

}  // namespace gdparity::compare
