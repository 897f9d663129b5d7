#pragma once

#include "command.hpp"
#include "compare/verdict.hpp"
#include "formats/earlier_output.hpp"
#include "reports/terminal.hpp"

namespace gdparity::cli {

inline const fs::path& add_run_file_option(Command& command) {
  auto& out = command.keep<fs::path>();
  command.output(
      "--out RUN.json", out, "Write the result, for `gdparity report`",
      [](const fs::path& path) { clear_output(path, "run file", compare::is_run_file); });
  return out;
}

/// Prints a run, writes it if `out` names a file, and returns the exit code of its verdict.
inline int finish_run(Run run, const Command& command, const fs::path& out) {
  run.provenance.tool = GDPARITY_VERSION;
  run.provenance.command = command.line();
  if (!out.empty()) {
    write_run(out, run);
  }
  print(reports::terminal_report(run));
  return compare::exit_code(run.verdict);
}

}  // namespace gdparity::cli
