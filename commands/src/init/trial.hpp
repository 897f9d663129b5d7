#pragma once

#include "init/survey.hpp"
#include "runner/godot.hpp"

namespace gdparity::commands {

/// Leaves each candidate with a proposal that `record` accepts and a count of cases, or with a
/// reason. Of `project`, only its first game and its timeout are used.
void try_candidates(const runner::Godot& godot, const Project& project, Survey& survey);

}  // namespace gdparity::commands
