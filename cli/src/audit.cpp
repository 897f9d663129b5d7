#include "commands/audit.hpp"

#include "finish_run.hpp"
#include "project_options.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_audit(Command tool) {
  struct Options : commands::AuditOptions {
    fs::path project;
    fs::path out;
  };
  Command command = tool.subcommand(
      "audit", "Look for nondeterminism, incomplete snapshots, blind hashes and untested rules",
      "gdparity audit --side original --out audit.json");
  auto& options = command.keep<Options>();
  add_project_option(command, options.project);
  command.option("--side SIDE", options.side,
                 "original, port or both (default: whichever are available)");
  add_port_option(command, options.port);
  add_godot_option(command, options.godot);
  add_filter_option(command, options.filters);
  add_run_file_option(command, options.out);
  command.on_run([&options, command] {
    return finish_run(commands::audit(read_project(options.project), options), command,
                      options.out);
  });
}

}  // namespace gdparity::cli
