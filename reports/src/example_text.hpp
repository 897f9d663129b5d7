#pragma once

#include "text.hpp"

namespace gdparity::reports {

/// The first few differences, as lines for `columns`.
std::vector<Cells> difference_lines(const std::vector<Difference>& differences,
                                    std::uint64_t unlisted = 0);

/// A finding's evidence, differences and cure.
std::string finding_text(const Finding& finding);

/// "proven: rollback, port: vectors/duel".
std::string finding_title(const Finding& finding);

}  // namespace gdparity::reports
