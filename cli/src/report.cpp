#include "reports/report.hpp"

#include "compare/verdict.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_report(Command tool) {
  Command command = tool.subcommand(
      "report", "Make a report of run files: merge shards, and show history and platforms",
      "gdparity report verify.json fuzz.json audit.json --out report.html");
  auto& request = command.keep<reports::ReportRequest>();
  command.option("RUN.json", request.runs, "What verify, fuzz or audit wrote, oldest first");
  command.option("--format FORMAT", request.format,
                 "html, md, junit, text or summary (one line); by default, as --out's name ends");
  command.output("--out FILE", request.out, "Where to write it; by default, standard output",
                 reports::clear_report);
  command.on_run([&request] {
    const reports::ReportOutcome outcome = reports::write_report(request);
    print(outcome.text);
    return compare::exit_code(outcome.verdict);
  });
}

}  // namespace gdparity::cli
