#include <iostream>

#include "base/text.hpp"
#include "compare/verdict.hpp"
#include "foreign/compare_paths.hpp"
#include "foreign/import.hpp"
#include "foreign/state_log.hpp"
#include "foreign/stored_values.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "reports/report.hpp"
#include "reports/show.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

int run_compare(Command& command) {
  fs::path reference;
  fs::path actual;
  compare::CompareOptions how;
  bool json = false;
  command.option("REFERENCE", reference, "What Godot wrote: a file, a folder or -");
  command.option("ACTUAL", actual, "What the port wrote");
  command.option("--json", json, "Print the result as JSON");
  command.option("--tolerance KIND", how.tolerance,
                 "Accept floats that are close: printed, ulp:N, abs:X or rel:X");
  command.option("--ignore PATH", how.ignore,
                 "Leave out a column or path, such as time or '*.stamp'; may be repeated");
  command.option("--key COLUMN", how.keys,
                 "Match rows by this column or path, in any order; may be repeated");
  command.option("--last", how.last, "Of rows with one key, only the last counts");
  command.option("--decimal MARK", how.decimal, "comma or point: whether 1,500 is one and a half");
  command.parse();
  const Comparison comparison = foreign::compare_paths(reference, actual, how);
  print(json ? reports::comparison_json(comparison) : reports::comparison_text(comparison));
  return compare::exit_code(comparison.counts().likeness());
}

int run_import(Command& command) {
  foreign::ImportOptions options;
  fs::path file;
  fs::path out;
  std::vector<std::string> fields;
  std::string start_text;
  command.option("FILE", file, "A replay or state log: JSON, a ConfigFile or `store_var`'s");
  command.option("--out FILE", out, "The scenario file or trace to write");
  command.require("--out");
  command.option("--seed N", options.seed, "The seed, for a replay that has none");
  command.option("--ticks N", options.ticks, "The length, for a replay that has none");
  command.option("--start JSON", start_text, "The scenario's start state; {} by default");
  command.option("--name NAME", options.name,
                 "The scenario's or trace's name; the file's by default");
  command.option("--stage NAME", options.stage, "The scenario's stage");
  command.option("--field FIELD=NAME", fields, "The file's spelling of a field; repeatable");
  command.option("--last", options.last, "Of the rows of one tick, only the last counts");
  command.option("--key FIELD", options.key, "With --last: keep a row for each value of this too");
  command.parse();
  options.names = foreign::FieldNames(fields);
  try {
    options.start = start_text.empty() ? options.start : parse_value(start_text);
  } catch (const Error& error) {
    throw Error({"--start"}, error.problem(), R"(Write JSON, such as {"depth":3}.)");
  }
  try {
    print(foreign::import_text(foreign::import_file(file, out, options), out));
    return 0;
  } catch (const foreign::LogBreak& broken) {
    std::cerr << "gdparity: not consistent: " << printable(broken.what()) << '\n';
    return 1;
  }
}

int run_addon(Command& command) {
  fs::path folder;
  command.option("FOLDER", folder, "A folder in the game; no file in it is overwritten");
  command.parse();
  foreign::write_addon(folder);
  print("Add " + printable((folder / "replay.gd").string()) +
        " as an autoload named Replay, and start each match with\n"
        "  var game_seed: int = await Replay.begin(randi())\n"
        "Then run the game with `-- --record-replay FILE` or `-- --play-replay FILE`.\n");
  return 0;
}

int run_show(Command& command) {
  reports::ShowOptions options;
  fs::path file;
  command.option("FILE", file, "A file of gdparity's, a state log, or what `store_var` wrote");
  command.option("--tick T", options.tick, "The state at this tick");
  command.option("--time MS", options.time, "What a client would draw at this server time");
  command.option("--delay MS", options.delay, "How far that client draws behind; 0 by default");
  command.option("--tick-rate N", options.tick_rate, "Ticks a second, where the file does not say");
  command.option("--deltas", options.deltas, "Write the trace as a delta log");
  command.option("--path PATH", options.path, "Only this part of the state");
  command.option("--limit N", options.limit,
                 "Entries shown of each list; 40 by default, 0 for all");
  command.parse();
  const bool asks_for_states =
      options.tick || options.time || options.deltas || !options.path.empty();
  if (!asks_for_states && fs::is_regular_file(file)) {
    if (InputFile input(file); foreign::StoredValues::are_in(input)) {
      foreign::StoredValues values(input);
      reports::show_values([&] { return values.next(); }, file.string(), options, print);
      return 0;
    }
  }
  const foreign::TraceOrLog source(file);
  reports::show_file(source.trace(), file.string(), options, foreign::write_state_log, print);
  return 0;
}

int run_report(Command& command) {
  reports::ReportRequest request;
  command.option("RUN.json", request.runs, "What verify, fuzz or audit wrote, oldest first");
  command.option(
      "--format FORMAT", request.format,
      "html, md, junit, lcov, text or summary (one line); by default, as --out's name ends");
  command.output("--out FILE", request.out, "Where to write it; by default, standard output",
                 reports::clear_report);
  command.parse();
  const reports::ReportOutcome outcome = reports::write_report(request);
  print(outcome.text);
  return compare::exit_code(outcome.verdict);
}

}  // namespace gdparity::cli
