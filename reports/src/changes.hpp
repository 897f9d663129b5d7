#pragma once

#include "formats/run.hpp"

namespace gdparity::reports {

/// What a total can hide between two runs, each as the end of a sentence that starts with the later
/// run: "newly fails duel-3 and duel-9". `before` is a whole run, or null if there is none.
std::vector<std::string> changes(const Run* before, const Run& now);

}  // namespace gdparity::reports
