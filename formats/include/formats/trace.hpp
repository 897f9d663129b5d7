#pragma once

#include "formats/dump.hpp"
#include "formats/state.hpp"
#include "gdparity/protocol/json_cursor.hpp"

// Traces: a header, the whole first state, a line of changes for each tick, and an end line.
namespace gdparity::inline formats {

struct TraceHeader {
  std::string scenario;
  /// Empty for an imported state log, which has no seed or start either.
  std::string simulation;
  std::int64_t seed = 0;
  Value start;
  /// Where the states come from: "engine", "port" or "log", and whatever else is known.
  Value source = Dictionary{};
};

/// One tick, apart from its state. Tick 0 is the state right after the reset.
struct Tick {
  std::int64_t number = 0;
  Array commands;
  Array events;
  std::optional<Value> hash;
  /// The generator's state.
  std::optional<std::int64_t> rng;
  /// A state log's version and server time in milliseconds.
  std::optional<std::int64_t> version;
  std::optional<double> time;
  /// A state log's other keys, only in the trace that stands in for it during a comparison.
  Dictionary others;
};

/// Calls `visit(key, value)` for what the game took and gave in a tick, if it is there. Traces and
/// the logs that we write spell these alike.
void each_game_field(const Tick& tick, const auto& visit) {
  if (!tick.commands.empty()) {
    visit("commands", tick.commands);
  }
  if (!tick.events.empty()) {
    visit("events", tick.events);
  }
  if (tick.hash) {
    visit("hash", *tick.hash);
  }
  if (tick.rng) {
    visit("rng", *tick.rng);
  }
}

/// Writes a trace, which appears at its path only on `commit`.
class TraceWriter {
 public:
  TraceWriter(const fs::path& path, const TraceHeader& header);

  /// Writes the whole state, as the first tick must.
  void write_state(const Tick& tick, const Value& state);
  void write_changes(const Tick& tick, const std::vector<Change>& changes);
  /// The same change by change, for a caller that has no list: null deletes.
  void add_change(std::string_view path, const Value* value);
  void write_added(const Tick& tick);
  void commit();

 private:
  void start_line(const Tick& tick);

  OutputFile file_;
  std::string added_;
  std::string line_;
  std::size_t lines_ = 0;
};

/// Reads a trace in the memory of one state. One that is cut off throws.
class TraceReader {
 public:
  /// Without `follow_state`, only the ticks are read, which is several times faster.
  explicit TraceReader(const fs::path& path, bool follow_state = true);

  const TraceHeader& header() const { return header_; }
  /// Moves to the next tick; false after the last.
  bool next();
  const Tick& tick() const { return tick_; }
  const Value& state() const { return state_.value(); }
  /// The value at a path, or null, at the cost of the path.
  const Value* find(std::string_view path) { return state_.find(path); }
  Place place() const { return lines_.place(); }

  /// From now on `changes` holds what each tick changed, and the values that were there before.
  void keep_changes() { keep_changes_ = true; }
  struct AppliedChange : Change {
    std::optional<Value> old;
  };
  const std::vector<AppliedChange>& changes() const { return changes_; }
  /// Whether the tick came as a whole state. `changes` describes any such tick but the first.
  bool is_whole_state() const { return is_whole_state_; }

 private:
  bool read_line(std::string_view line);
  void read_state(Value state);
  void read_changes(JsonCursor& cursor);
  void apply(std::string_view path, std::optional<Value>&& value);

  LineReader lines_;
  bool follow_state_;
  bool keep_changes_ = false;
  bool is_whole_state_ = false;
  bool ended_ = false;
  TraceHeader header_;
  Tick tick_;
  State state_;
  std::vector<AppliedChange> changes_;
  std::int64_t read_ = 0;
};

/// Whether a trace came from a log, whose writer may spell the same number 1 or 1.0.
inline bool is_from_log(const TraceHeader& header) { return header.source.find("log") != nullptr; }

}  // namespace gdparity::inline formats
