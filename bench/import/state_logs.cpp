#include <gdparity/ratios.hpp>
#include <nlohmann/json.hpp>

#include "foreign/import.hpp"
#include "logs.hpp"

namespace gdparity::bench {
namespace {

using namespace foreign;

/// The time is linear in the size; GDPARITY_LOG_MB=1000 shows that it is.
std::size_t log_size() {
  const char* megabytes = std::getenv("GDPARITY_LOG_MB");
  return (megabytes != nullptr ? std::stoul(megabytes) : 48) << 20;
}

fs::path log_of(const LogShape& shape) {
  static const ScratchFolder folder;
  fs::path path = folder.path() / shape.name;
  if (!fs::exists(path)) {
    write_log(path, shape, log_size());
  }
  return path;
}

void import_log(const fs::path& log) { import_file(log, log.parent_path() / "trace.jsonl", {}); }

void parse_lines(const fs::path& log) {
  LineReader lines(log);
  while (const std::optional<std::string_view> line = lines.next()) {
    benchmark::DoNotOptimize(nlohmann::json::parse(*line));
  }
}

void add_benchmark(const std::string& name, const LogShape& shape, void (*read)(const fs::path&)) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    const fs::path log = log_of(shape);
    for (auto _ : state) {
      read(log);
    }
    state.SetBytesProcessed(state.iterations() * fs::file_size(log));
  })->Unit(benchmark::kMillisecond);
}

bool add_all() {
  for (const LogShape& shape :
       {LogShape{"4 units", 4, 2, 20}, LogShape{"300 units", 300, 40, 100},
        LogShape{"100,000 fields", 20'000, 10, 5000}, LogShape{"full states only", 300, 40, 1}}) {
    const std::string name = "log/" + shape.name;
    add_benchmark(name + "/nlohmann", shape, parse_lines);
    add_benchmark(name, shape, import_log);
    add_ratio({"`import` of a state log, " + shape.name,
               "nlohmann_json parse of every line",
               3,
               {{name, name + "/nlohmann"}}});
  }
  return true;
}

const bool kAdded = add_all();

}  // namespace
}  // namespace gdparity::bench
