#pragma once

#include <variant>

#include "foreign/state_log.hpp"
#include "formats/scenario.hpp"

// Replays to scenarios, and state logs to traces.
namespace gdparity::foreign {

struct ImportOptions {
  FieldNames names;
  /// Empty for the name of the file.
  std::string name;
  std::string stage;
  /// For a replay that has none of its own.
  std::optional<std::int64_t> seed;
  std::optional<std::int64_t> ticks;
  std::optional<Value> start;
  /// Of the rows of one tick, and of one value under `key`, only the last counts.
  bool last = false;
  std::string key;
};

enum class RowShape : std::uint8_t { kHeld, kEvents, kCommands };

/// What became of one recording of a replay file.
struct Replay {
  /// Without its commands.
  Scenario scenario;
  RowShape shape = RowShape::kCommands;
  /// Where in the file its rows stand, as a dotted path, and the id that the game gave it.
  std::string path;
  std::string id;
  /// What the scenario does not take over exactly.
  std::vector<std::string> notes;

  /// Whether the rows count from 1, as ticks do.
  bool counts_ticks = false;
  std::int64_t first_tick = 0;
  std::int64_t last_tick = 0;
  std::uint64_t rows = 0;
  std::uint64_t diagonal_rows = 0;
  std::uint64_t rows_in_tick = 0;
  std::uint64_t ticks_with_rows = 0;
  std::uint64_t ticks_with_several = 0;
  /// The rows that `--last` passed over.
  std::uint64_t replaced = 0;

  void count_row(std::int64_t tick);
};

using Imported = std::variant<std::vector<Replay>, LogSummary>;

/// Tells by its content what `file` is, and writes `out` whole or not at all. Throws a LogBreak
/// for a state log that contradicts itself.
Imported import_file(const fs::path& file, const fs::path& out, const ImportOptions& options);

/// Writes the recorder add-on's scripts into a folder, unless one of them is there and differs.
void write_addon(const fs::path& folder);

/// What `import` found and wrote.
std::string import_text(const Imported& imported, const fs::path& out);

}  // namespace gdparity::foreign
