#include "base/text.hpp"
#include "foreign/import.hpp"
#include "formats/value_text.hpp"

namespace gdparity::foreign {
namespace {

std::string replaced_text(std::uint64_t rows) {
  return rows == 0 ? ""
                   : fmt::format("  note: --last passed over {}\n", counted(rows, "earlier row"));
}

std::string rows_text(const Replay& replay) {
  const std::string_view unit = replay.counts_ticks ? "tick" : "frame";
  std::string text =
      replay.shape == RowShape::kHeld
          ? fmt::format("held input: {} ({} diagonal)", counted(replay.rows, "row"),
                        counted(replay.diagonal_rows))
          : fmt::format("{} in {} ({} with several)",
                        counted(replay.rows,
                                replay.shape == RowShape::kEvents ? "action event" : "command"),
                        counted(replay.ticks_with_rows, unit), counted(replay.ticks_with_several));
  if (const int shift = replay.counts_ticks ? 0 : 1; replay.rows > 0) {
    text += fmt::format(", first {0} {1}, last {0} {2}", unit, replay.first_tick - shift,
                        replay.last_tick - shift);
  }
  return text;
}

std::string replay_text(const Replay& replay) {
  const Scenario& scenario = replay.scenario;
  std::string text =
      fmt::format("{}: {}, {}\n", printable(scenario.name), counted(scenario.ticks, "tick"),
                  scenario.seed ? fmt::format("seed {}", *scenario.seed)
                                : "no seed; give `import` or `record` the game's with --seed N");
  text +=
      fmt::format("  from {}{}\n", replay.path.empty() ? "the whole file" : printable(replay.path),
                  replay.id.empty() ? "" : ", id " + printable(replay.id));
  text += "  " + rows_text(replay);
  for (const std::string& note : replay.notes) {
    text += "\n  note: " + printable(note);
  }
  return text + '\n' + replaced_text(replay.replaced);
}

std::string log_text(const LogSummary& log) {
  std::string text = fmt::format(
      "consistent: {}, {}, {}\n  ticks {} to {}{}\n", counted(log.deltas, "delta"),
      counted(log.full_states, "full state"), counted(log.changes, "change"), log.first_tick,
      log.last_tick,
      log.has_versions ? fmt::format(", versions {} to {}", log.first_version, log.last_version)
                       : "");
  if (log.other_lines > 0) {
    text += fmt::format(
        "  note: not imported: {} with no state; to import the file as a replay, add --field "
        "state=\n",
        counted(log.other_lines, "line"));
  }
  text += replaced_text(log.replaced);
  if (log.unchecked_changes > 0) {
    text += fmt::format("  note: {} had no oldValue to check\n",
                        counted(log.unchecked_changes, "change"));
  }
  return text;
}

}  // namespace

std::string import_text(const Imported& imported, const fs::path& out) {
  if (const auto* log = std::get_if<LogSummary>(&imported)) {
    return log_text(*log) + fmt::format("wrote the trace {}\n", printable(out.string()));
  }
  const auto& replays = std::get<std::vector<Replay>>(imported);
  return fmt::format("{}wrote {} as scenarios to {}\n", separated(replays, "", replay_text),
                     counted(replays.size(), "recording"), printable(out.string()));
}

}  // namespace gdparity::foreign
