#include "commands/audit.hpp"

#include "audit/check.hpp"
#include "audit/side.hpp"
#include "base/lists.hpp"
#include "base/progress.hpp"
#include "base/workers.hpp"
#include "compare/verdict.hpp"
#include "formats/sources.hpp"
#include "runner/original.hpp"
#include "runner/port.hpp"
#include "verify/inventory.hpp"

namespace gdparity::commands {
namespace {

/// Gets a side ready, and returns whether it is. One that was not asked for by name may be absent.
bool prepare_side(AuditSide& side, const std::string& asked, bool is_named, std::string& absences,
                  const std::function<void()>& start) {
  std::string absence = "--side " + asked + " leaves it out";
  try {
    if (asked.empty() || asked == "both" || asked == side.name) {
      start();
      return true;
    }
  } catch (const Error& error) {
    if (is_named || !asked.empty()) {
      throw;
    }
    absence = error.what();
  }
  Check check("audit", side.name, "all");
  check.skip(fmt::format("the {} was not audited: {}", side.name, absence));
  check.report_to(side.run);
  absences += fmt::format("The {}: {} ", side.name, absence);
  return false;
}

runner::Godot godot_for(const AuditSide& side, const std::string& given) {
  for (std::size_t index = 0; index < side.project.games.size(); ++index) {
    const Game& game = side.project.games[index];
    if (side.has_work_in(index) && !is_at_hand(game)) {
      throw Error(game.place, "the game's folder is not here", R"(Check "game".)");
    }
  }
  return runner::find_godot(given);
}

void audit_original(AuditSide& side, const runner::Godot& godot) {
  for (std::size_t game = 0; game < side.project.games.size(); ++game) {
    if (side.has_work_in(game)) {
      const runner::Original original(godot, side.project, game);
      const std::unique_ptr<runner::Session> session = original.session();
      original.start(*session);
      side.audit_game(game, *session);
    }
  }
}

void audit_port(AuditSide& side, runner::Session& session, std::optional<runner::Failure> failure) {
  for (std::size_t game = 0; !failure && game < side.project.games.size(); ++game) {
    side.audit_game(game, session);
  }
  if (failure || (failure = session.finish())) {
    side.run.problems.push_back(failure->text());
  }
}

}  // namespace

Run audit(const Project& project, const AuditOptions& options) {
  const std::string& asked = options.side;
  if (!asked.empty() && asked != "original" && asked != "port" && asked != "both") {
    throw Error(fmt::format("\"{}\" is no side", asked), "Give --side original, port or both.");
  }
  if (asked != "original") {
    runner::build_port(project, options.port);
  }
  const GateLists gate = read_gate(gate_file(project));
  AuditSide original{project, gate, options.filters, "original"};
  AuditSide ported{project, gate, options.filters, "port"};
  std::string absences;
  runner::Godot godot;
  const bool has_original = prepare_side(original, asked, !options.godot.empty(), absences,
                                         [&] { godot = godot_for(original, options.godot); });
  runner::Port port{.folder = project.folder()};
  std::unique_ptr<runner::Session> session = port.session();
  std::optional<runner::Failure> dead;
  const bool has_port = prepare_side(ported, asked, !options.port.empty(), absences, [&] {
    const runner::Port found = runner::find_port(project, options.port);
    session = found.session();
    dead = runner::start_port(*session, found);
    port = found;
  });
  if (!has_original && !has_port) {
    throw Error("there is nothing to audit", absences);
  }

  Run run{.kind = RunKind::kAudit, .filters = options.filters};
  run.warnings = Inventory(project).warnings;
  runner::describe_run(project, port, *session, run.provenance);
  run.provenance.engine = godot.version;
  (has_original ? original : ported).judges_coverage = true;
  const Progress progress("Auditing", 0);
  side_by_side(2, [&](std::size_t worker) {
    if (worker == 0 && has_original) {
      audit_original(original, godot);
    } else if (worker == 1 && has_port) {
      audit_port(ported, *session, dead);
    }
  });
  for (const Run* part : {&original.run, &ported.run}) {
    append(run.items, part->items);
    append(run.findings, part->findings);
    append(run.problems, part->problems);
  }
  compare::conclude(run);
  if (run.counts().total() == run.counts()[Status::kExcluded] && run.problems.empty()) {
    run.problems.emplace_back(
        options.filters.empty()
            ? "No check could run. Declare a probe or a simulation, and register it in the port."
            : "Nothing matched: the filter leaves no check that could run.");
    compare::conclude(run);
  }
  return run;
}

}  // namespace gdparity::commands
