#pragma once

#include "formats/mark_tally.hpp"

namespace gdparity::commands::capturing {

/// Counts the lines that a game's references reach, with more marks beside them.
class ReachedLines {
 public:
  ReachedLines(const Project& project, FunctionMap map);

  std::uint64_t count_with(const MarkSet& marks) const;

 private:
  const Project& project_;
  MarkTally recorded_;
};

}  // namespace gdparity::commands::capturing
