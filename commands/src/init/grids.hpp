#pragma once

#include "init/clues.hpp"

namespace gdparity::commands {

/// The part of each variable that has one in a grid. Made up one by one, a map's size, its cells
/// and the places on it would never agree.
std::map<const gdscript::Node*, Clue::Grid> find_grids(const gdscript::Analysis& analysis);

}  // namespace gdparity::commands
