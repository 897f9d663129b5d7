#pragma once

#include "command.hpp"
#include "reports/terminal.hpp"

namespace gdparity {

/// Prints a run, writes it if `out` names a file, and returns the exit code of its verdict.
inline int finish_run(Run run, const Command& command, const fs::path& out) {
  run.provenance.tool = GDPARITY_VERSION;
  run.provenance.command = command.line();
  if (!out.empty()) {
    write_run(out, run);
  }
  print(terminal_report(run));
  return exit_code(run.verdict);
}

}  // namespace gdparity
