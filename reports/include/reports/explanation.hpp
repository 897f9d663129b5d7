#pragma once

#include "formats/explanation.hpp"

namespace gdparity::reports {

/// The failure, the original's lines behind it, and the draws. Its length is bounded.
std::string explanation_text(const Explanation& explanation);

}  // namespace gdparity::reports
