#pragma once

#include "formats/mark_tally.hpp"
#include "verify/inventory.hpp"

namespace gdparity::commands {

/// What one game's references say that the original ran, held against what passed.
class StoredCoverage {
 public:
  explicit StoredCoverage(const Game& game);

  /// `statuses[n]` is that of a probe's case n. The item gains the lines that only failures run.
  /// False if the reference does not say.
  bool add(const Reference& reference, Item& item, const std::vector<Status>& statuses);

  /// Missing if the references have no map of functions.
  std::optional<MarkTally> tally;

 private:
  std::map<std::string, const MappedFunction*> functions_;
};

}  // namespace gdparity::commands
