#pragma once

#include "commands/gate_edits.hpp"
#include "commands/verify.hpp"
#include "formats/gate.hpp"

// What all edits of the gate insist on.
namespace gdparity::commands {

inline void require_reason(const GateEdit& edit) {
  if (!is_reason(edit.reason)) {
    throw Error("this needs a reason", "Say why with --reason TEXT; every report will show it.");
  }
}

/// Runs the port for an edit. A broken gate throws, since its counts would not be the port's.
inline Run run_for_edit(const Project& project, VerifyOptions options) {
  options.ignore_known = true;
  Run run = verify(project, options);
  if (!run.problems.empty()) {
    throw Error("nothing was changed, because the gate is broken: " + run.problems.front());
  }
  return run;
}

}  // namespace gdparity::commands
