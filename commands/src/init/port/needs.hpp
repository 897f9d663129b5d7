#pragma once

#include <set>

#include "init/port_plan.hpp"

namespace gdparity::commands::port {

/// The classes that the bodies of a plan's probes can name, and those that hold its constants.
struct Needs {
  /// Those whose members are used, with their bases.
  std::set<const gdscript::Class*> whole;
  /// The others, and the engine's.
  std::vector<gdscript::Type> named;
};

Needs needs_of(const PortPlan& plan);

}  // namespace gdparity::commands::port
