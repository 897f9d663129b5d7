#include "audit/side.hpp"

#include <algorithm>

#include "audit/audits.hpp"
#include "base/lists.hpp"
#include "formats/sources.hpp"
#include "formats/value_text.hpp"
#include "inputs/generate.hpp"

namespace gdparity::commands {
namespace {

/// Each tick is played eight times, so a longer scenario is audited this far.
constexpr std::int64_t kMostTicks = 20'000;
/// For a simulation that has no scenarios yet.
constexpr std::uint64_t kStandIns = 3;

std::vector<Scenario> scenarios_of(const Simulation& simulation,
                                   const std::vector<const Subject*>& subjects, Check& check) {
  auto scenarios =
      list_of<Scenario>(subjects, [](auto* each) { return inputs::scenario_of(*each); });
  for (std::uint64_t number = 1; subjects.empty() && number <= kStandIns; ++number) {
    scenarios.push_back(inputs::generate_scenario(simulation.domain, number));
    scenarios.back().name = fmt::format("{}, random scenario {}", simulation.name, number);
  }
  for (Scenario& scenario : scenarios) {
    scenario.seed = scenario.seed.value_or(0);
    if (scenario.ticks > kMostTicks) {
      scenario.ticks = kMostTicks;
      check.note(fmt::format("only the first {} of \"{}\" were audited",
                             counted(kMostTicks, "tick"), scenario.name));
    }
  }
  return scenarios;
}

}  // namespace

std::set<std::string> AuditSide::known_failures() const {
  std::set<std::string> names;
  for (const GateEntry& entry : name == "port" ? gate.known : std::vector<GateEntry>{}) {
    for (const auto& [listed_name, failure] : entry.failing) {
      // A listed wrong result is no excuse for an error, or for not being there.
      if (!failure.how || failure.how->whole.value_or(Status::kFailed) != Status::kFailed) {
        names.insert(listed_name);
      }
    }
  }
  return names;
}

bool AuditSide::is_wholly_excluded(const Simulation& simulation) const {
  return subjects_of(simulation.game, &simulation).empty() &&
         std::ranges::any_of(project.subjects, [&](const Subject& subject) {
           return project.simulation_of(subject) == &simulation;
         });
}

bool AuditSide::takes_whole(const Simulation& simulation) const {
  return passes_filters(filters, simulation.name, simulation.stage);
}

/// A simulation's scenarios, or without one the game's probes.
std::vector<const Subject*> AuditSide::subjects_of(std::size_t game,
                                                   const Simulation* simulation) const {
  std::vector<const Subject*> subjects;
  for (const Subject& subject : project.subjects) {
    const Simulation* owner = project.simulation_of(subject);
    const bool is_wanted = passes_filters(filters, subject.name, subject.stage) ||
                           (owner != nullptr && takes_whole(*owner));
    if (subject.game == game && subject.table() == nullptr && owner == simulation && is_wanted &&
        find_entry(gate.excluded, subject.name) == nullptr) {
      subjects.push_back(&subject);
    }
  }
  return subjects;
}

bool AuditSide::is_work(const Simulation& simulation, std::size_t game) const {
  return simulation.game == game &&
         (takes_whole(simulation) || !subjects_of(game, &simulation).empty());
}

bool AuditSide::has_work_in(std::size_t game) const {
  return !subjects_of(game, nullptr).empty() ||
         std::ranges::any_of(project.simulations, [&](auto& one) { return is_work(one, game); });
}

void AuditSide::audit_game(std::size_t game, runner::Session& session) {
  if (const std::vector<const Subject*> probes = subjects_of(game, nullptr); !probes.empty()) {
    Check check("determinism", name,
                project.games.size() > 1 ? fmt::format("probes-{}", game + 1) : "probes");
    audit_probe_determinism(session, project.games[game], probes, known_failures(), check);
    check.report_to(run);
  }
  for (const Simulation& simulation : project.simulations) {
    if (is_work(simulation, game)) {
      audit_simulation(simulation, session);
    }
  }
}

void AuditSide::audit_simulation(const Simulation& simulation, runner::Session& session) {
  Check determinism("determinism", name, simulation.name);
  if (is_wholly_excluded(simulation)) {
    determinism.skip("the gate excludes all its scenarios, so no audit of it ran");
    return determinism.report_to(run);
  }
  const std::vector<const Subject*> subjects = subjects_of(simulation.game, &simulation);
  const std::set<std::string> known = known_failures();
  if (!session.offers("simulations", simulation.name)) {
    const auto is_known = [&](const Subject* subject) { return known.contains(subject->name); };
    if (name == "port" && !std::ranges::all_of(subjects, is_known)) {
      determinism.miss(simulation.name);
    } else {
      determinism.skip("this side does not have the simulation, so no audit of it ran");
    }
    return determinism.report_to(run);
  }
  const std::vector<Scenario> scenarios = scenarios_of(simulation, subjects, determinism);
  const AuditedSimulation audited{simulation, name, session, scenarios};
  Check rollback = audited.check("rollback");
  Check hash = audited.check("blind-hash");
  Check seed = audited.check("seed");
  Check untested = audited.check("untested");
  Check hazards = audited.check("hazard");

  // What a faulty restore() leaves behind must not pass for nondeterminism.
  const std::unique_ptr<runner::Session> second = session.sibling();
  const AuditedSimulation restoring{simulation, name, *second, scenarios};
  bool can_restore = true;
  bool is_repeatable = true;
  SnapshotFields fields;
  audit_determinism(
      audited, known, determinism, fields, [&](const Scenario& scenario, const Playback* playback) {
        is_repeatable = is_repeatable && !determinism.has_failed();
        if (playback == nullptr || !is_repeatable) {
          return rollback.skip("it needs a run that can be repeated");
        }
        can_restore = can_restore && audit_rollback(restoring, scenario, *playback, rollback);
        if (!can_restore) {
          rollback.skip("the adapter has no restore()");
        }
      });
  if (!can_restore) {
    rollback.add(Finding::Level::kGap, simulation.name,
                 "the adapter has no restore(), so neither rollback nor the hash was audited",
                 "Add restore(snapshot), which puts the game back in that state.");
  }
  if (is_repeatable) {
    audit_hash(restoring, fields, hash);
    audit_seed(audited, seed);
  } else {
    hash.skip("it needs a run that can be repeated");
    seed.skip("it needs a run that can be repeated");
  }

  const Game& game = project.games[simulation.game];
  if (name == "original" && is_at_hand(game) && !simulation.adapter.empty()) {
    audit_hazards(game, simulation, hazards);
  }
  if (judges_coverage && subjects.empty()) {
    untested.skip("it has no scenarios");
    untested.add(Finding::Level::kGap, simulation.name, "no scenario runs it",
                 R"(Give it "scenarios" or "generate".)");
  } else if (judges_coverage && takes_whole(simulation)) {
    audit_untested(audited, fields, untested);
  }
  for (const Check* check : {&determinism, &rollback, &hash, &seed, &untested, &hazards}) {
    check->report_to(run);
  }
}

}  // namespace gdparity::commands
