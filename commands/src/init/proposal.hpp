#pragma once

#include "init/port_plan.hpp"
#include "init/sketch.hpp"

namespace gdparity::commands {

/// One way to call a function.
struct Proposal {
  /// The probe's "self", "inputs" and "globals", as far as it has them.
  Members keys;
  /// Without its name, and what only a trial can tell.
  PlannedProbe planned;
  /// The classes that it makes objects of, each with whether that enters the tree.
  std::vector<std::pair<const gdscript::Class*, bool>> classes;
  /// The scenes and resources that it may make them from.
  std::vector<std::string> files;
};

/// The ways to try, fullest first. Throws an Error that gives the reason if there is none.
std::vector<Proposal> propose(const gdscript::Analysis& analysis, const Clues& clues,
                              const gdscript::Reach& reach);

}  // namespace gdparity::commands
