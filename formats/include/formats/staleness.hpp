#pragma once

#include "formats/lock.hpp"

namespace gdparity::inline formats {

struct Staleness {
  /// The files that were changed, added or removed after the latest `record`.
  std::vector<std::string> changed;
  /// A sentence for all that could not be checked.
  std::vector<std::string> warnings;
};

/// Holds whatever is at hand of a game, its adapters and its data against the lock.
Staleness check_staleness(const Game& game, const Lock& lock);

}  // namespace gdparity::inline formats
