#pragma once

#include <functional>

#include "foreign/field_names.hpp"
#include "formats/trace.hpp"

// State logs: JSON Lines of full states with a version or a tick, and of the deltas between them.
namespace gdparity::foreign {

/// A log that can be read, but contradicts itself.
class LogBreak : public Error {
  using Error::Error;
};

struct LogSummary {
  std::uint64_t deltas = 0;
  std::uint64_t full_states = 0;
  std::uint64_t changes = 0;
  /// Changes that replace or delete a value and do not say what it was.
  std::uint64_t unchecked_changes = 0;
  /// The first delta's tick, or in a log without deltas the first state's.
  std::int64_t first_tick = 0;
  std::int64_t last_tick = 0;
  std::int64_t first_version = 0;
  std::int64_t last_version = 0;
  bool has_versions = true;
  /// A header, and other lines that are neither a state nor a delta.
  std::uint64_t other_lines = 0;
  /// The states that `--last` passed over.
  std::uint64_t replaced = 0;
};

/// Whether a file starts with a full state that a delta or a later version follows. With
/// `takes_ticks`, any early line with a state and a tick will do.
bool is_state_log(const fs::path& path, bool takes_ticks);

/// A trace as it is, or a state log as a trace that lasts as long as this object.
class TraceOrLog {
 public:
  /// With `keeps_others`, each tick holds its lines' other keys and comments.
  explicit TraceOrLog(const fs::path& path, bool keeps_others = false);
  const fs::path& trace() const { return trace_; }

 private:
  std::optional<ScratchFolder> scratch_;
  fs::path trace_;
};

/// Writes a trace as a state log, line by line without line ends. Importing that gives the same
/// ticks again.
void write_state_log(TraceReader& trace, const std::function<void(std::string_view)>& write);

}  // namespace gdparity::foreign
