#include <simdjson.h>

#include <cstdlib>
#include <gdparity/ratios.hpp>

#include "base/shell.hpp"
#include "inputs.hpp"

namespace gdparity::bench {
namespace {

/// Times a whole process, which must print `expected`.
void time_command(benchmark::State& state, const std::string& command, const fs::path& first,
                  const fs::path& second, std::string_view expected) {
  const ScratchFolder scratch;
  const fs::path output = scratch.path() / "output";
  const std::string line = command + ' ' + shell_quoted(first.string()) + ' ' +
                           shell_quoted(second.string()) + " >" + shell_quoted(output.string());
  int status = 0;
  for ([[maybe_unused]] auto iteration : state) {
    status = std::system(line.c_str());
  }
  if (expected.empty() ? status != 0 : read_file(output).find(expected) == std::string::npos) {
    state.SkipWithError("the command is missing or gave another result");
  }
}

const std::string kCompare = shell_quoted(TOOL) + " compare --json";

void dumps(benchmark::State& state, Variant variant, const char* expected) {
  time_command(state, kCompare, large_dump(Variant::kReference), large_dump(variant), expected);
}

void cmp(benchmark::State& state) {
  time_command(state, "cmp", large_dump(Variant::kReference), large_dump(Variant::kCopy), "");
}

void parse_every_line(benchmark::State& state, Variant variant) {
  const std::array paths = {large_dump(Variant::kReference), large_dump(variant)};
  simdjson::dom::parser parser;
  for ([[maybe_unused]] auto iteration : state) {
    for (const fs::path& path : paths) {
      LineReader lines(path);
      while (const std::optional<std::string_view> line = lines.next()) {
        benchmark::DoNotOptimize(parser.parse(line->data(), line->size(), false).value());
      }
    }
  }
}

void tables(benchmark::State& state) {
  time_command(state, kCompare, decimal_table(true), decimal_table(false), "\"same\"");
}

void numdiff(benchmark::State& state) {
  time_command(state, "numdiff -q -r 1e-15", decimal_table(true), decimal_table(false), "");
}

BENCHMARK_CAPTURE(dumps, equal, Variant::kCopy, "\"same\"")->UseRealTime();
BENCHMARK_CAPTURE(dumps, few, Variant::kFewDiffer, "\"different\":4600,")->UseRealTime();
BENCHMARK_CAPTURE(dumps, all, Variant::kAllDiffer, "\"different\":4600000,")->UseRealTime();
BENCHMARK_CAPTURE(dumps, respelled, Variant::kRespelled, "\"same\"")->UseRealTime();
BENCHMARK_CAPTURE(parse_every_line, few, Variant::kFewDiffer)->UseRealTime();
BENCHMARK_CAPTURE(parse_every_line, respelled, Variant::kRespelled)->UseRealTime();
BENCHMARK(cmp)->UseRealTime();
BENCHMARK(tables)->UseRealTime();
BENCHMARK(numdiff)->UseRealTime();

constexpr const char* kSimdjson = "simdjson parse of every line";
const bool kFew = add_ratio({"`compare`, 300 MB dumps, 0.1% differing",
                             kSimdjson,
                             12,
                             {{"dumps/few", "parse_every_line/few"}}});
const bool kEqual =
    add_ratio({"`compare`, equal 300 MB dumps", "`cmp`", 1, {{"dumps/equal", "cmp"}}});
const bool kRespelled = add_ratio({"`compare`, every line spelled differently",
                                   kSimdjson,
                                   2.5,
                                   {{"dumps/respelled", "parse_every_line/respelled"}}});
const bool kTables =
    add_ratio({"`compare`, decimal tables, all parsed", "numdiff", 50, {{"tables", "numdiff"}}});

}  // namespace
}  // namespace gdparity::bench
