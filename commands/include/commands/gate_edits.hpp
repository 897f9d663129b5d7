#pragma once

#include "foreign/team_scenarios.hpp"
#include "formats/project.hpp"

// What `gdparity gate` does. Each edit returns lines that say what it changed.
namespace gdparity::commands {

struct GateEdit {
  /// Names or globs; for `adopt`, files or folders unless they are removed.
  std::vector<std::string> names;
  std::string reason;
  bool remove = false;
  /// Lets `known` add to its list.
  bool add = false;
  std::string port;

  // For `adopt`.
  std::string simulation;
  std::string stage;
  foreign::ScenarioMapping mapping;
};

using EditLog = std::vector<std::string>;

EditLog edit_excluded(const Project& project, const GateEdit& edit);
EditLog edit_libm(const Project& project, const GateEdit& edit);
EditLog edit_few(const Project& project, const GateEdit& edit);
/// Runs the port, and tightens the known failures to what it does.
EditLog edit_known(const Project& project, const GateEdit& edit);
/// Records from the port a separate copy of each of these that differs from Godot.
EditLog edit_forks(const Project& project, const GateEdit& edit);
EditLog edit_adopted(const Project& project, const GateEdit& edit);

}  // namespace gdparity::commands
