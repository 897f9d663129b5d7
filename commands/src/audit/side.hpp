#pragma once

#include <set>

#include "formats/gate.hpp"
#include "runner/session.hpp"

namespace gdparity::commands {

/// All audits of the original or of the port.
struct AuditSide {
  const Project& project;
  const GateLists& gate;
  const std::vector<std::string>& filters;
  /// "original" or "port".
  std::string name;
  /// Untested rules are the scenarios' fault, so one side looks for them.
  bool judges_coverage = false;
  /// Its items and findings.
  Run run;

  /// Whether the filters leave anything of this game.
  bool has_work_in(std::size_t game) const;
  /// Audits a game's probes and simulations, with a driver that has started.
  void audit_game(std::size_t game, runner::Session& session);

 private:
  std::vector<const Subject*> subjects_of(std::size_t game, const Simulation* simulation) const;
  /// The names that the gate lists; none for the original.
  std::set<std::string> known_failures() const;
  bool is_wholly_excluded(const Simulation& simulation) const;
  bool takes_whole(const Simulation& simulation) const;
  bool is_work(const Simulation& simulation, std::size_t game) const;
  void audit_simulation(const Simulation& simulation, runner::Session& session);
};

}  // namespace gdparity::commands
