// The library's encodings beside the engine's own, on the packets that packets.gd makes. Both sides
// report their fastest short batch, which other work on the machine does not lengthen.
#include <gdparity/godot.hpp>
#include <gdparity/ratios.hpp>

#include <chrono>
#include <sstream>

#include "runner/game_copy.hpp"

namespace gdparity::bench {
namespace {

using namespace runner;

struct Timed {
  double seconds = 0;
  gd::PackedByteArray bytes;
  std::string json_digest;
};

/// What packets.gd writes, or why Godot could not run it.
std::string time_in_godot() try {
  const fs::path source = SOURCE_FOLDER;
  const Godot godot = find_godot("");
  const GameCopy copy(godot,
                      read_project(source / "probes/engine/encodings/gdparity.json").games[0]);
  const ScratchFolder home;
  const fs::path times = home.path() / "times.txt";
  Process process(godot.launch(
      copy.folder(), home.path(),
      {"--script", (source / "bench/encodings/packets.gd").string(), "--", times.string()}));
  process.wait(Seconds(120));
  return fs::exists(times) ? read_file(times) : process.output();
} catch (const Error& error) {
  return error.what();
}

/// Skips the benchmark if the engine did not run, or the library encodes its packet differently.
Timed engine_result(benchmark::State& state, const std::string& name) {
  static const std::string output = time_in_godot();
  const std::string start = name + " ";
  std::istringstream line(output.substr(std::min(output.find(start), output.size())));
  Timed timed;
  std::string hex;
  line.ignore(std::ssize(start)) >> timed.seconds >> hex >> timed.json_digest;
  timed.bytes = gd::hex_decode(hex);
  const gd::Variant value = gd::bytes_to_var(timed.bytes);
  if (gd::var_to_bytes(value) != timed.bytes ||
      gd::md5_text(gd::JSON::stringify(value)) != timed.json_digest) {
    state.SkipWithError(
        ("Godot did not give the library's results: " + output.substr(0, 500)).c_str());
  }
  return timed;
}

void engine(benchmark::State& state, const std::string& name) {
  const Timed timed = engine_result(state, name);
  for ([[maybe_unused]] auto iteration : state) {
    state.SetIterationTime(timed.seconds);
  }
}

template <class Call>
void library(benchmark::State& state, const std::string& name, Call call) {
  using Clock = std::chrono::steady_clock;
  const Timed timed = engine_result(state, name);
  const gd::Variant value = gd::bytes_to_var(timed.bytes);
  for ([[maybe_unused]] auto iteration : state) {
    const std::int64_t calls = 1 + 50000 / timed.bytes.size();
    auto best = Clock::duration::max();
    for (int batch = 0; batch < 200; ++batch) {
      const auto started = Clock::now();
      for (std::int64_t done = 0; done < calls; ++done) {
        benchmark::DoNotOptimize(call(value, timed.bytes));
      }
      best = std::min(best, Clock::now() - started);
    }
    state.SetIterationTime(std::chrono::duration<double>(best).count() / calls);
  }
}

template <class Call>
bool add_row(const std::string& function, Call call) {
  Ratio row{"`" + function + "`", "the engine's", 2, {}};
  for (const std::string packet : {"command", "snapshot", "scores"}) {
    const std::string name = std::string(function).append("/").append(packet);
    row.pairs.push_back({"library/" + name, "engine/" + name});
    for (auto* each :
         {benchmark::RegisterBenchmark(("library/" + name).c_str(), library<Call>, name, call),
          benchmark::RegisterBenchmark(("engine/" + name).c_str(), engine, name)}) {
      each->UseManualTime()->Iterations(1);
    }
  }
  return add_ratio(row);
}

const bool kRows =
    add_row("var_to_bytes",
            [](const auto& value, const auto& /*bytes*/) { return gd::var_to_bytes(value); }) &&
    add_row("bytes_to_var",
            [](const auto& /*value*/, const auto& bytes) { return gd::bytes_to_var(bytes); }) &&
    add_row("JSON::stringify",
            [](const auto& value, const auto& /*bytes*/) { return gd::JSON::stringify(value); });

}  // namespace
}  // namespace gdparity::bench
