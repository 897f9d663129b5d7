// The library through C and C#, and the C# driver kit, against the same work in Godot.
#include <gdparity/godot.h>

#include <chrono>
#include <cstdlib>

#include <gdparity/ratios.hpp>

#include "base/files.hpp"
#include "base/shell.hpp"

namespace gdparity::bench {
namespace {

/// Runs a shell command in a scratch folder, with $source set, and returns what it printed.
std::string run(const std::string& command) {
  static const ScratchFolder scratch;
  const std::string script = "source=" + shell_quoted(SOURCE_FOLDER) + " && cd " +
                             shell_quoted(scratch.path().string()) + " && export source && { " +
                             command + "; } >output";
  if (std::system(script.c_str()) != 0) {
    throw Error("this failed: " + command);
  }
  return read_file(scratch.path() / "output");
}

const std::string kDotnet = R"("$source/scripts/with-dotnet" dotnet "$source/build/csharp/bin/)";
const std::string kMono = R"sh("$("$source/scripts/get-mono")" "$source/build/mono/bin/)sh";

std::string csharp_program(const std::string& name, const std::string& runtime = kDotnet) {
  [[maybe_unused]] static const std::string built = run(
      R"("$source/scripts/build-csharp" --mono bench/csharp/Loops.csproj examples/arena/csharp/Arena.csproj)");
  return runtime + name + "/release/" + name + ".dll\"";
}

const std::string kWithGodot = R"sh(export GODOT="${GODOT:-$("$source/scripts/get-godot")}" && )sh";

/// For a program that times itself and prints the seconds of one call.
void report_printed_time(benchmark::State& state, const std::string& command) {
  for ([[maybe_unused]] auto once : state) {
    state.SetIterationTime(std::stod(run(command)));
  }
}

void csharp(benchmark::State& state, const char* loop) {
  report_printed_time(state, csharp_program("Loops") + " " + loop);
}

void mono(benchmark::State& state, const char* loop) {
  report_printed_time(state, csharp_program("Loops", kMono) + " " + loop);
}

void gdscript(benchmark::State& state, const char* loop) {
  report_printed_time(state, kWithGodot + R"(HOME=$PWD "$GODOT" --headless --no-header --path . )" +
                                 R"(--script "$source/bench/csharp/loops.gd" -- )" + loop);
}

void c_draw(benchmark::State& state) {
  gd_random_number_generator rng{};
  for ([[maybe_unused]] auto each : state) {
    benchmark::DoNotOptimize(gd_random_number_generator_randi_range(&rng, 1, 100));
  }
}

std::string tool(const std::string& arguments) {
  [[maybe_unused]] static const std::string written =
      run(R"(cp -r "$source/examples/arena/godot" game && )"
          R"(cp "$source/bench/csharp/project.json" gdparity.json)");
  return R"("$source/build/gdparity" )" + arguments;
}

void time_command(benchmark::State& state, const std::string& command) {
  for ([[maybe_unused]] auto once : state) {
    const auto start = std::chrono::steady_clock::now();
    run(command);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    state.SetIterationTime(time.count());
  }
}

void record(benchmark::State& state) {
  time_command(state, kWithGodot + "rm -rf references && " + tool("record"));
}

void verify_csharp(benchmark::State& state) {
  [[maybe_unused]] static const std::string recorded = run(kWithGodot + tool("record"));
  time_command(state, tool("verify --port " + shell_quoted(csharp_program("Arena"))));
}

void one_process(benchmark::internal::Benchmark* benchmark) {
  benchmark->UseManualTime()->Iterations(1)->Repetitions(3)->Unit(benchmark::kNanosecond);
}

BENCHMARK(c_draw)->UseRealTime();
BENCHMARK_CAPTURE(csharp, draw, "draw")->Apply(one_process);
BENCHMARK_CAPTURE(csharp, move, "move")->Apply(one_process);
BENCHMARK_CAPTURE(csharp, randf, "randf")->Apply(one_process);
BENCHMARK_CAPTURE(csharp, batch_randf, "batch_randf")->Apply(one_process);
BENCHMARK_CAPTURE(csharp, tick, "tick")->Apply(one_process);
BENCHMARK_CAPTURE(csharp, plain_tick, "plain_tick")->Apply(one_process);
BENCHMARK_CAPTURE(mono, tick, "tick")->Apply(one_process);
BENCHMARK_CAPTURE(mono, plain_tick, "plain_tick")->Apply(one_process);
BENCHMARK_CAPTURE(gdscript, draw, "draw")->Apply(one_process);
BENCHMARK_CAPTURE(gdscript, move, "move")->Apply(one_process);
BENCHMARK(record)->Apply(one_process);
BENCHMARK(verify_csharp)->Apply(one_process);

const bool kC =
    add_ratio({"`randi_range` through C", "GDScript", 1, {{"c_draw", "gdscript/draw"}}});
const bool kDraw =
    add_ratio({"`randi_range` through C#", "GDScript", 1, {{"csharp/draw", "gdscript/draw"}}});
const bool kMove =
    add_ratio({"`Vector2` steering through C#", "GDScript", 1, {{"csharp/move", "gdscript/move"}}});
const bool kTick = add_ratio({"a C# tick of vectors and draws, .NET",
                              "plain floats",
                              0.7,
                              {{"csharp/tick", "csharp/plain_tick"}}});
const bool kMonoTick =
    add_ratio({"the same, Mono", "plain floats", 0.35, {{"mono/tick", "mono/plain_tick"}}});
const bool kBatch = add_ratio(
    {"batch `randf` through C#", "a loop in C#", 1, {{"csharp/batch_randf", "csharp/randf"}}});
const bool kKit = add_ratio({"`verify`, a million cases, C# driver",
                             "`record` of them in Godot",
                             5,
                             {{"verify_csharp", "record"}}});

}  // namespace
}  // namespace gdparity::bench
