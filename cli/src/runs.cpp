#include "base/console.hpp"
#include "commands/audit.hpp"
#include "commands/fuzz.hpp"
#include "commands/rerun.hpp"
#include "compare/verdict.hpp"
#include "formats/earlier_output.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

void add_run_file_option(Command& command, fs::path& out) {
  command.output(
      "--out RUN.json", out, "Write the result, for `gdparity report`",
      [](const fs::path& path) { clear_output(path, "run file", compare::is_run_file); });
}

/// On a terminal, the last line is green for a pass, red for a failure, and else yellow.
std::string with_coloured_verdict(std::string report, Verdict verdict) {
  if (shows_colours()) {
    const int colour = verdict == Verdict::kPass ? 32 : (verdict == Verdict::kFail ? 31 : 33);
    report.insert(report.size() - 1, "\x1b[0m");
    report.insert(report.rfind('\n', report.size() - 2) + 1, fmt::format("\x1b[{}m", colour));
  }
  return report;
}

/// Prints a run, writes it if `out` names a file, and returns the exit code of its verdict.
int finish_run(Run run, const Command& command, const fs::path& out) {
  run.provenance.tool = GDPARITY_VERSION;
  run.provenance.command = command.line();
  if (!out.empty()) {
    write_run(out, run);
  }
  print(with_coloured_verdict(reports::terminal_report(run), run.verdict));
  return compare::exit_code(run.verdict);
}

int print_rerun(const commands::Rerun& rerun) {
  print(rerun.example ? reports::example_text(*rerun.example, rerun.input_names) : "");
  print(rerun.note.empty() ? "" : rerun.note + '\n');
  print("To debug it, run: " + printable(rerun.debug_command) + '\n');
  print(rerun.example ? "fail: it does not match.\n"
                      : "partial: it matches; a rerun earns no pass.\n");
  return compare::exit_code(rerun.example ? Verdict::kFail : Verdict::kPartial);
}

}  // namespace

int run_verify(Command& command) {
  commands::VerifyOptions options;
  std::string shard_text;
  std::optional<std::int64_t> job_count;
  std::optional<std::int64_t> case_number;
  std::optional<std::int64_t> tick;
  fs::path file;
  add_project_option(command, file);
  add_port_option(command, options.port);
  add_filter_option(command, options.filters);
  command.option("--shard I/N", shard_text, "Only part I of N, counted from 1");
  fs::path out;
  add_run_file_option(command, out);
  command.option("--jobs N", job_count, "Ports that run side by side (default: the cores)");
  command.option("--case N", case_number, "Rerun one case of the filter's probe");
  command.option("--tick T", tick, "Rerun one tick of the filter's scenario, from Godot's state");
  command.parse();
  const Project project = read_project(file);
  if (case_number || tick) {
    if (!out.empty() || (case_number && tick)) {
      throw Error("a rerun takes one of --case and --tick, and writes no run file");
    }
    return print_rerun(tick ? commands::rerun_tick(project, options, *tick)
                            : commands::rerun_case(project, options, *case_number));
  }
  if (!shard_text.empty()) {
    options.shard = commands::parse_shard(shard_text);
  }
  options.jobs = std::max<std::int64_t>(job_count.value_or(0), 0);
  options.for_file = !out.empty();
  return finish_run(commands::verify(project, options), command, out);
}

int run_fuzz(Command& command) {
  commands::FuzzOptions options;
  std::optional<std::int64_t> given_seed;
  fs::path file;
  add_project_option(command, file);
  add_port_option(command, options.port);
  add_godot_option(command, options.godot);
  add_filter_option(command, options.filters);
  command.option("--seed N", given_seed, "Repeat an earlier run (default: a new seed)");
  command.option("--cases N", options.cases, "Cases for each probe, and ticks for each simulation");
  command.option("--seconds N", options.seconds, "Time for all of them (default: 20, or --cases)");
  fs::path out;
  add_run_file_option(command, out);
  command.parse();
  const Project project = read_project(file);
  options.seed = given_seed.value_or(commands::random_fuzz_seed());
  // First, so that a run that is interrupted can be repeated too.
  print("Fuzzing with --seed " + std::to_string(options.seed) + "\n\n");
  return finish_run(commands::fuzz(project, options), command, out);
}

int run_audit(Command& command) {
  commands::AuditOptions options;
  fs::path file;
  add_project_option(command, file);
  command.option("--side SIDE", options.side,
                 "original, port or both (default: whichever are available)");
  add_port_option(command, options.port);
  add_godot_option(command, options.godot);
  add_filter_option(command, options.filters);
  fs::path out;
  add_run_file_option(command, out);
  command.parse();
  return finish_run(commands::audit(read_project(file), options), command, out);
}

}  // namespace gdparity::cli
