#pragma once

#include "formats/run.hpp"

namespace gdparity::reports {

/// The runs of one kind and project, in the order in which they were named.
struct ProjectRuns {
  /// Tells it from the other projects of its kind; empty if there are none.
  std::string label;
  std::vector<const Run*> runs;
};

/// A run belongs with later ones of its kind if it shares an item with them, and names no other
/// project file.
std::vector<ProjectRuns> by_project(const std::vector<Run>& runs);

}  // namespace gdparity::reports
