#pragma once

#include <filesystem>
#include <string>

#include "gdparity/protocol/value.hpp"

namespace gdparity {

/// The system, processor and compiler of this build, such as "linux x86_64, g++ 12.2.0".
std::string describe_platform();

/// Applies the C library's own function `name` to `in`: a list of x and, for two-argument
/// functions, one of y. gdparity makes the library's fingerprint from the results.
Value apply_c_library(const std::string& name, const Array& in);

/// `argv[1]` as a path, in any script.
std::filesystem::path first_argument(const char* const* argv);
/// Windows would put a carriage return before each line feed.
void keep_line_ends_of_output();

}  // namespace gdparity
