#pragma once

#include "base/files.hpp"

namespace gdparity::bench {

/// A server's state log: units that move, are hurt, die and are replaced.
struct LogShape {
  std::string name;
  /// Each has five fields.
  int units;
  /// How many units act in a tick.
  int active;
  /// Ticks from one full state to the next; 1 for a log without deltas.
  int resync;
};

void write_log(const fs::path& path, const LogShape& shape, std::size_t bytes);

}  // namespace gdparity::bench
