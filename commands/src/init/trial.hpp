#pragma once

#include "init/survey.hpp"
#include "runner/godot.hpp"

namespace gdparity::commands {

/// Leaves each candidate with a proposal that `record` accepts and a count of cases, or with a
/// reason. Of `project`, only its first game and its timeout are used.
void try_candidates(const runner::Godot& godot, const Project& project, Survey& survey);

/// Adds the values of constants that the port needs from other scripts, as tables without a name.
void add_constants(const runner::Godot& godot, const Project& project, PortPlan& plan);

}  // namespace gdparity::commands
