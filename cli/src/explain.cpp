#include "commands/explain.hpp"

#include "compare/verdict.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

int run_explain(Command& command) {
  commands::ExplainOptions options;
  fs::path file;
  command.option("NAME", options.name, "A probe, scenario or table of constants that fails");
  command.option("--case N", options.case_number,
                 "A probe's case (default: the smallest that fails)");
  add_project_option(command, file);
  add_port_option(command, options.port);
  add_godot_option(command, options.godot);
  command.parse();
  const Explanation explanation = commands::explain(read_project(file), options);
  print(reports::explanation_text(explanation));
  return explanation.is_conclusive ? 0 : compare::exit_code(Verdict::kInconclusive);
}

}  // namespace gdparity::cli
