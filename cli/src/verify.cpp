#include "commands/rerun.hpp"
#include "compare/verdict.hpp"
#include "finish_run.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

int print_rerun(const commands::Rerun& rerun) {
  print(rerun.example ? reports::example_text(*rerun.example, rerun.input_names) : "");
  print("To debug it, run: " + printable(rerun.debug_command) + '\n');
  print(rerun.example ? "fail: it does not match.\n"
                      : "partial: it matches; a rerun earns no pass.\n");
  return compare::exit_code(rerun.example ? Verdict::kFail : Verdict::kPartial);
}

}  // namespace

void add_verify(Command tool) {
  struct Options : commands::VerifyOptions {
    std::string shard_text;
    std::optional<std::int64_t> job_count;
    std::optional<std::int64_t> case_number;
    std::optional<std::int64_t> tick;
  };
  Command command = tool.subcommand("verify", "Run the port against the references; needs no Godot",
                                    "gdparity verify --port build/my-driver --out run.json");
  auto& options = command.keep<Options>();
  const fs::path& file = add_project_option(command);
  add_port_option(command, options.port);
  add_filter_option(command, options.filters);
  command.option("--shard I/N", options.shard_text, "Only part I of N, counted from 1");
  const fs::path& out = add_run_file_option(command);
  command.option("--jobs N", options.job_count, "Ports that run side by side (default: the cores)");
  command.option("--case N", options.case_number, "Rerun one case of the filter's probe");
  command.option("--tick T", options.tick,
                 "Rerun one tick of the filter's scenario, from Godot's state");
  command.on_run([&options, &file, &out, command] {
    const Project project = read_project(file);
    if (options.case_number || options.tick) {
      if (!out.empty() || (options.case_number && options.tick)) {
        throw Error("a rerun takes one of --case and --tick, and writes no run file");
      }
      return print_rerun(options.tick
                             ? commands::rerun_tick(project, options, *options.tick)
                             : commands::rerun_case(project, options, *options.case_number));
    }
    if (!options.shard_text.empty()) {
      options.shard = commands::parse_shard(options.shard_text);
    }
    options.jobs = std::max<std::int64_t>(options.job_count.value_or(0), 0);
    options.for_file = !out.empty();
    return finish_run(commands::verify(project, options), command, out);
  });
}

}  // namespace gdparity::cli
