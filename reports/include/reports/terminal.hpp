#pragma once

#include "formats/run.hpp"

// Results as plain text. Users' text in it is already safe to print, and every line is ended.
namespace gdparity {

/// What is wrong, what was left out, the counts and, last, the verdict. Its length is bounded.
std::string terminal_report(const Run& run);

/// The inputs, both values in decimal and in bits, a vector's first bad tick, the rerun command.
std::string example_text(const Example& example, const std::vector<std::string>& input_names);

/// The likely mistake, its evidence and its cures.
std::string cause_text(const Cause& cause);

/// "160 = 153 passed + 4 forked + 3 excluded", without a line end.
std::string sum_text(const Counts& counts);

/// Users' text as one line of valid UTF-8 that cannot steer a terminal: control characters, broken
/// bytes and marks that reorder text become escapes. Past `limit` bytes it ends in "...".
std::string printable(std::string_view text, std::size_t limit = std::string::npos);

/// Puts spaces before each line.
std::string indented(std::string_view lines, std::size_t spaces = 2);

}  // namespace gdparity
