#pragma once

#include "formats/reached_marks.hpp"

namespace gdparity::commands {

/// A clue for each of the first few lines that many failing cases run and no passing one does.
/// `statuses[n]` is case n's.
std::vector<std::string> suspect_lines(const Game& game, const FunctionMap& map,
                                       const CasesByMarks& cases,
                                       const std::vector<Status>& statuses);

}  // namespace gdparity::commands
