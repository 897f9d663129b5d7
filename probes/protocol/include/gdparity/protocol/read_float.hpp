#pragma once

#include <charconv>
#include <string_view>

namespace gdparity {

/// `std::from_chars` for a float or a double, which libc++ lacks before version 20. A hexadecimal
/// number comes without its sign and its 0x.
template <class Float>
std::from_chars_result read_float(std::string_view text, Float& number, bool is_hex = false);

}  // namespace gdparity
