#pragma once

#include "formats/comparison.hpp"

namespace gdparity::reports {

/// What differs, why, and last the verdict with all that was ignored or tolerated.
std::string comparison_text(const Comparison& comparison);

/// The same for a program, as one JSON object on one line.
std::string comparison_json(const Comparison& comparison);

}  // namespace gdparity::reports
