#pragma once

#include <set>

#include "audit/check.hpp"
#include "audit/fields.hpp"
#include "audit/playback.hpp"
#include "gdscript/game.hpp"

// The audits, each in the source file of its name.
namespace gdparity::commands {

/// One simulation on one side.
struct AuditedSimulation {
  const Simulation& simulation;
  /// "original" or "port".
  std::string side;
  /// A driver whose history does not matter.
  runner::Session& session;
  /// Those of its scenarios.
  const std::vector<Scenario>& scenarios;

  Check check(const std::string& kind) const { return {kind, side, simulation.name}; }
};

/// Runs each scenario in two processes and in two orders. `each` gets every run that went well,
/// and null for the others.
void audit_determinism(const AuditedSimulation& audited,
                       const std::set<std::string>& known_failures, Check& check,
                       SnapshotFields& fields,
                       const std::function<void(const Scenario&, const Playback*)>& each);
void audit_probe_determinism(runner::Session& session, const Game& game,
                             const std::vector<const Subject*>& probes,
                             const std::set<std::string>& known_failures, Check& check);

/// Returns false if the adapter cannot restore at all.
bool audit_rollback(const AuditedSimulation& audited, const Scenario& scenario,
                    const Playback& playback, Check& check);
void audit_hash(const AuditedSimulation& audited, const SnapshotFields& fields, Check& check);
void audit_seed(const AuditedSimulation& audited, Check& check);
void audit_untested(const AuditedSimulation& audited, const SnapshotFields& snapshots,
                    Check& check);
void audit_hazards(const Game& game, const Simulation& simulation, Check& check);
/// A simulation's adapter, and all that it can reach by path, scene, class or autoload.
std::set<std::string> reached_files(const gdscript::Game& game, const Simulation& simulation);

}  // namespace gdparity::commands
