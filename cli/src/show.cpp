#include "reports/show.hpp"

#include "foreign/state_log.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_show(Command tool) {
  struct Options : reports::ShowOptions {
    fs::path file;
  };
  Command command =
      tool.subcommand("show", "Print any of gdparity's files, or a state log, for a person",
                      "gdparity show vectors/fight.jsonl.gz --tick 40");
  auto& options = command.keep<Options>();
  command.option("FILE", options.file,
                 "A dump, trace, state log, scenario file, run, project, lock or gate");
  command.option("--tick T", options.tick, "The state at this tick");
  command.option("--time MS", options.time, "What a client would draw at this server time");
  command.option("--delay MS", options.delay, "How far that client draws behind; 0 by default");
  command.option("--tick-rate N", options.tick_rate, "Ticks a second, where the file does not say");
  command.option("--deltas", options.deltas, "Write the trace as a delta log");
  command.option("--path PATH", options.path, "Only this part of the state");
  command.option("--limit N", options.limit,
                 "Entries shown of each list; 40 by default, 0 for all");
  command.on_run([&options] {
    const foreign::TraceOrLog source(options.file);
    reports::show_file(source.trace(), options.file.string(), options, foreign::write_state_log,
                       print);
    return 0;
  });
}

}  // namespace gdparity::cli
