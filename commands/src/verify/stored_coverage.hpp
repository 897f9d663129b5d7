#pragma once

#include "formats/mark_tally.hpp"
#include "verify/inventory.hpp"

namespace gdparity::commands {

/// What the references say that the original ran, held against what passed.
class StoredCoverage {
 public:
  explicit StoredCoverage(const Project& project) : project_(project) {}

  /// `statuses[n]` is that of a probe's case n. The item gains the lines that only failures run.
  void add(const Reference& reference, Item& item, const std::vector<Status>& statuses);
  /// Counts a reference that cannot be relied on.
  void add_unknown() { ++unknown_; }
  Coverage result() const;

 private:
  struct OfGame {
    /// Missing if the references have no map of functions.
    std::optional<MarkTally> tally;
    std::map<std::string, const MappedFunction*> functions;
  };

  OfGame& of(const Game& game);

  const Project& project_;
  std::map<const Game*, OfGame> games_;
  std::uint64_t unknown_ = 0;
};

}  // namespace gdparity::commands
