#include "compare/verdict.hpp"
#include "foreign/compare_paths.hpp"
#include "reports/comparison.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_compare(Command tool) {
  struct Options {
    fs::path reference;
    fs::path actual;
    compare::CompareOptions how;
    bool json = false;
  };
  Command command = tool.subcommand(
      "compare", "Compare two dumps, traces, printouts or folders, and say why they differ",
      "gdparity compare godot.csv port.csv --ignore time");
  Options& options = command.keep<Options>();
  command.option("REFERENCE", options.reference, "What Godot wrote: a file, a folder or -");
  command.option("ACTUAL", options.actual, "What the port wrote");
  command.option("--json", options.json, "Print the result as JSON");
  command.option("--tolerance KIND", options.how.tolerance,
                 "Accept floats that are close: printed, ulp:N, abs:X or rel:X");
  command.option("--ignore PATH", options.how.ignore,
                 "Leave out a column or path, such as time or '*.stamp'; may be repeated");
  command.option("--key COLUMN", options.how.keys,
                 "Match rows by this column or path, in any order; may be repeated");
  command.option("--decimal MARK", options.how.decimal,
                 "comma or point: whether 1,500 is one and a half");
  command.on_run([&options] {
    const Comparison comparison =
        foreign::compare_paths(options.reference, options.actual, options.how);
    print(options.json ? reports::comparison_json(comparison)
                       : reports::comparison_text(comparison));
    return compare::exit_code(comparison.counts().likeness());
  });
}

}  // namespace gdparity::cli
