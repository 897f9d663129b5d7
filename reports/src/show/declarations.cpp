#include "formats/gate.hpp"
#include "formats/lock.hpp"
#include "formats/value_text.hpp"
#include "show/listing.hpp"

namespace gdparity::reports {
namespace {

std::string ticks_text(const ScheduledCommand& command) {
  if (command.until == command.tick) {
    return fmt::format("tick {}", command.tick);
  }
  return fmt::format("ticks {} to {}{}", command.tick, command.until,
                     command.every == 1 ? "" : fmt::format(", every {}", command.every));
}

std::string subject_text(const Subject& subject, const Project& project) {
  if (const Probe* probe = subject.probe()) {
    return fmt::format("{} of {} ({})", counted(probe->cases + probe->examples.size(), "case"),
                       probe->call.empty() ? probe->expression : probe->call,
                       separated(probe->input_names, ", "));
  }
  if (const ConstantTable* table = subject.table()) {
    return "the constants of " + table->script;
  }
  const auto* written = std::get_if<Scenario>(&subject.scenario()->source);
  return fmt::format("{} of {}",
                     written != nullptr ? counted(written->ticks, "tick") : "generated play",
                     project.simulation_of(subject)->name);
}

void show_gate_list(const std::vector<GateEntry>& entries, std::string_view title, Listing& out) {
  out.line(fmt::format("{}: {}", title, counted(entries.size())));
  std::vector<Cells> rows;
  for (const GateEntry& entry : entries) {
    const auto failing = sum_of(entry.failing, [](auto& one) { return one.second.amount; });
    rows.push_back({entry.name, failing == 0 ? "" : counted(failing) + " may fail", entry.reason});
  }
  out.table(std::move(rows), "line");
}

}  // namespace

void show_scenarios(const fs::path& file, Listing& out) {
  const std::vector<Scenario> scenarios = read_scenarios(file);
  out.line(counted(scenarios.size(), "scenario"));
  for (const Scenario& scenario : scenarios) {
    out.line(fmt::format("{}: {}{}, {}, {}", scenario.name,
                         scenario.stage.empty() ? "" : "stage " + scenario.stage + ", ",
                         scenario.seed ? fmt::format("seed {}", *scenario.seed) : "no seed",
                         counted(scenario.ticks, "tick"),
                         counted(scenario.commands.size(), "command")));
    if (!scenario.note.empty()) {
      out.line("  " + scenario.note);
    }
    if (scenario.start != Value(Dictionary{})) {
      out.line("  start " + describe(scenario.start, kProseLimit));
    }
    for (const ScheduledCommand& command : scenario.commands) {
      if (out.admits()) {
        out.line(
            fmt::format("  {}: {}", ticks_text(command), describe(command.command, kProseLimit)));
      }
    }
    out.end_list("command");
  }
}

void show_project(const fs::path& file, Listing& out) {
  const Project project = read_project(file);
  out.line("project; port: " + (project.port.empty() ? "none" : project.port));
  for (const Game& game : project.games) {
    out.line(fmt::format("game {}, references in {}",
                         game.folder.empty() ? "none" : fs::proximate(game.folder).string(),
                         fs::proximate(game.references).string()));
  }
  std::map<std::string, std::vector<Cells>> stages;
  for (const Subject& subject : project.subjects) {
    stages[subject.stage].push_back({subject.name, subject_text(subject, project)});
  }
  for (auto& [stage, rows] : stages) {
    out.line(fmt::format("stage {}: {}", stage, counted(rows.size(), "reference")));
    out.table(std::move(rows), "reference");
  }
}

void show_lock(const fs::path& file, Listing& out) {
  const Lock lock = read_lock(file);
  out.line(fmt::format("lock of {}, recorded from {}", counted(lock.entries.size(), "reference"),
                       counted(lock.sources.size(), "source file")));
  std::map<Origin, std::vector<Cells>> origins;
  for (const auto& [key, entry] : lock.entries) {
    std::vector<std::string> remarks = entry.notes;
    remarks.insert(remarks.begin(), entry.reason.empty() ? 0 : 1, entry.reason);
    origins[entry.origin].push_back({entry.name, "size " + counted(entry.size), entry.engine,
                                     "sha256 " + entry.sha256.substr(0, 12),
                                     separated(remarks, "; ")});
  }
  for (auto& [origin, rows] : origins) {
    out.line(
        fmt::format("origin {}: {}", kOriginNames[static_cast<int>(origin)], counted(rows.size())));
    out.table(std::move(rows), "reference");
  }
}

void show_gate(const fs::path& file, Listing& out) {
  const GateLists lists = read_gate(file);
  show_gate_list(lists.excluded, "excluded", out);
  show_gate_list(lists.known, "known failures", out);
  show_gate_list(lists.libm, "accepted on another C library", out);
  show_gate_list(lists.few, "accepted with few cases", out);
}

}  // namespace gdparity::reports
