#include "commands/fuzz.hpp"

#include "finish_run.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_fuzz(Command tool) {
  struct Options : commands::FuzzOptions {
    std::optional<std::int64_t> given_seed;
  };
  Command command =
      tool.subcommand("fuzz", "Send fresh inputs to Godot and the port, and shrink what differs",
                      "gdparity fuzz --seconds 600 --out fuzz.json");
  auto& options = command.keep<Options>();
  const fs::path& file = add_project_option(command);
  add_port_option(command, options.port);
  add_godot_option(command, options.godot);
  add_filter_option(command, options.filters);
  command.option("--seed N", options.given_seed, "Repeat an earlier run (default: a new seed)");
  command.option("--cases N", options.cases, "Cases for each probe, and ticks for each simulation");
  command.option("--seconds N", options.seconds, "Time for all of them (default: 20, or --cases)");
  const fs::path& out = add_run_file_option(command);
  command.on_run([&options, &file, &out, command] {
    const Project project = read_project(file);
    options.seed = options.given_seed.value_or(commands::random_fuzz_seed());
    // First, so that a run that is interrupted can be repeated too.
    print("Fuzzing with --seed " + std::to_string(options.seed) + "\n\n");
    return finish_run(commands::fuzz(project, options), command, out);
  });
}

}  // namespace gdparity::cli
