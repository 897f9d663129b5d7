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
};

/// One recording of a replay file, as a scenario. Each row or event is one of its commands.
struct Replay {
  Scenario scenario;
  bool is_held_input = false;
  /// Where in the file its rows stand, as a dotted path, and the id that the game gave it.
  std::string path;
  std::string id;
  /// What the scenario does not take over exactly.
  std::vector<std::string> notes;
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
