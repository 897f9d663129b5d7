#include <algorithm>

#include "base/text.hpp"
#include "foreign/import.hpp"
#include "formats/value_text.hpp"

namespace gdparity::foreign {
namespace {

std::string held_input_text(const std::vector<ScheduledCommand>& rows) {
  const auto diagonal = std::ranges::count_if(rows, [](const ScheduledCommand& row) {
    const Array& direction = row.command["direction"].as_array();
    return direction[0].as_float() != 0 && direction[1].as_float() != 0;
  });
  return fmt::format("held input: {} ({} diagonal)", counted(rows.size(), "row"),
                     counted(diagonal));
}

std::string events_text(const std::vector<ScheduledCommand>& events) {
  std::uint64_t frames = 0;
  std::uint64_t crowded = 0;
  for (auto event = events.begin(); event != events.end(); ++frames) {
    const auto next =
        std::ranges::upper_bound(event, events.end(), event->tick, {}, &ScheduledCommand::tick);
    crowded += next - event > 1 ? 1 : 0;
    event = next;
  }
  return fmt::format("{} in {} ({} with several)", counted(events.size(), "action event"),
                     counted(frames, "frame"), counted(crowded));
}

std::string replay_text(const Replay& replay) {
  const Scenario& scenario = replay.scenario;
  const std::vector<ScheduledCommand>& commands = scenario.commands;
  std::string text =
      fmt::format("{}: {}, {}\n", printable(scenario.name), counted(scenario.ticks, "tick"),
                  scenario.seed ? fmt::format("seed {}", *scenario.seed)
                                : "no seed; give `import` or `record` the game's with --seed N");
  text +=
      fmt::format("  from {}{}\n", replay.path.empty() ? "the whole file" : printable(replay.path),
                  replay.id.empty() ? "" : ", id " + printable(replay.id));
  text += "  " + (replay.is_held_input ? held_input_text(commands) : events_text(commands));
  if (!commands.empty()) {
    text += fmt::format(", first frame {}, last frame {}", commands.front().tick - 1,
                        commands.back().tick - 1);
  }
  for (const std::string& note : replay.notes) {
    text += "\n  note: " + printable(note);
  }
  return text + '\n';
}

std::string log_text(const LogSummary& log) {
  std::string text = fmt::format(
      "consistent: {}, {}, {}\n  ticks {} to {}, versions {} to {}\n", counted(log.deltas, "delta"),
      counted(log.full_states, "full state"), counted(log.changes, "change"), log.first_tick,
      log.last_tick, log.first_version, log.last_version);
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
  std::string text;
  for (const Replay& replay : replays) {
    text += replay_text(replay);
  }
  return text + fmt::format("wrote {} as scenarios to {}\n", counted(replays.size(), "recording"),
                            printable(out.string()));
}

}  // namespace gdparity::foreign
