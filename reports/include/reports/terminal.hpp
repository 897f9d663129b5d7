#pragma once

#include "formats/comparison.hpp"
#include "formats/explanation.hpp"

// Results as plain text. Users' text in it is already safe to print, and every line is ended.
namespace gdparity::reports {

/// What is wrong, what was left out, the counts and, last, the verdict. Its length is bounded.
std::string terminal_report(const Run& run);

/// What differs, why, and last the verdict with all that was ignored or tolerated.
std::string comparison_text(const Comparison& comparison);
/// The same for a program, as one JSON object on one line.
std::string comparison_json(const Comparison& comparison);

/// The failure, the original's lines behind it, and the draws. Its length is bounded.
std::string explanation_text(const Explanation& explanation);

/// The inputs, both values in decimal and in bits, a scenario's first bad tick, the rerun command.
std::string example_text(const Example& example, const std::vector<std::string>& input_names);

/// The likely mistake, its evidence and its cures.
std::string cause_text(const Cause& cause);

/// "160 = 153 passed + 4 forked + 3 excluded", without a line end.
std::string sum_text(const Counts& counts);

/// Puts two spaces before each line.
std::string indented(std::string_view lines);

}  // namespace gdparity::reports
