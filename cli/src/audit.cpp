#include "commands/audit.hpp"

#include "finish_run.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_audit(Command tool) {
  Command command = tool.subcommand(
      "audit", "Look for nondeterminism, incomplete snapshots, blind hashes and untested rules",
      "gdparity audit --side original --out audit.json");
  auto& options = command.keep<commands::AuditOptions>();
  const fs::path& file = add_project_option(command);
  command.option("--side SIDE", options.side,
                 "original, port or both (default: whichever are available)");
  add_port_option(command, options.port);
  add_godot_option(command, options.godot);
  add_filter_option(command, options.filters);
  const fs::path& out = add_run_file_option(command);
  command.on_run([&options, &file, &out, command] {
    return finish_run(commands::audit(read_project(file), options), command, out);
  });
}

}  // namespace gdparity::cli
