#pragma once

#include "import/replay.hpp"

namespace gdparity::foreign {

/// A replay file with only the first rows of each recording, or nothing for a state log. If it is a
/// list, that is the list of `source`'s entries. `source` must be looking ahead.
std::optional<Node> read_outline(Entries& source, const RowNames& names, bool is_stored);

}  // namespace gdparity::foreign
