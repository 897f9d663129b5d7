#include "foreign/import.hpp"

#include <iostream>

#include "base/text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_import(Command tool) {
  struct Options : foreign::ImportOptions {
    fs::path file;
    fs::path out;
    std::vector<std::string> fields;
    std::string start_text;
  };
  Command command =
      tool.subcommand("import", "Turn a replay into scenarios, or a state log into a trace",
                      "gdparity import run.json --out scenarios/run.json");
  auto& options = command.keep<Options>();
  command.option("FILE", options.file,
                 "Held input, action events (JSON or ConfigFile), or a state log");
  command.required("--out FILE", options.out, "The scenario file or trace to write");
  command.option("--seed N", options.seed, "The seed, for a replay that has none");
  command.option("--ticks N", options.ticks, "The length, for a replay that has none");
  command.option("--start JSON", options.start_text, "The scenario's start state; {} by default");
  command.option("--name NAME", options.name,
                 "The scenario's or trace's name; the file's by default");
  command.option("--stage NAME", options.stage, "The scenario's stage");
  command.option("--field FIELD=NAME", options.fields,
                 "The file's spelling of a field; repeatable");
  command.on_run([&options] {
    options.names = foreign::FieldNames(options.fields);
    try {
      options.start = options.start_text.empty() ? options.start : parse_value(options.start_text);
    } catch (const Error& error) {
      throw Error({"--start"}, error.problem(), R"(Write JSON, such as {"depth":3}.)");
    }
    try {
      print(foreign::import_text(foreign::import_file(options.file, options.out, options),
                                 options.out));
      return 0;
    } catch (const foreign::LogBreak& broken) {
      std::cerr << "gdparity: not consistent: " << printable(broken.what()) << '\n';
      return 1;
    }
  });
}

}  // namespace gdparity::cli
