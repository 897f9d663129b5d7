#pragma once

#include "text.hpp"

// A run's coverage of the original, in the words that every output shares.
namespace gdparity::reports {

/// "; 40/42 lines matched, 3/12 functions under test", to end a summary. It may be empty.
std::string coverage_summary(const Run& run);

/// "unreached: game/tax.gd:3: return gold / 2" for each line that no case or scenario ran.
std::vector<std::string> unreached_lines(const Run& run);

/// A map of progress by script, and the unreached lines in their source.
std::string coverage_html(const Coverage& coverage, std::size_t bytes);

}  // namespace gdparity::reports
