// The arena's headless frame rate under `capture`, with every probe that `init` gives it.
#include <gdparity/ratios.hpp>

#include "gdparity/workspace.hpp"

namespace gdparity::bench {
namespace {

/// Five minutes of play.
constexpr int kFrames = 18'000;

const Workspace& arena() {
  static const Workspace workspace;
  if (!fs::exists(workspace.path("game"))) {
    workspace.copy("examples/arena/godot", "game");
    workspace.copy("bench/capture/frames.gd", "game/frames.gd");
    fs::copy(workspace.path("game"), workspace.path("plain"), fs::copy_options::recursive);
    workspace.run("gdparity init game --only rules --only scene/main.gd");
    workspace.run("HOME=$PWD \"$GODOT\" --headless --path plain --import");
  }
  return workspace;
}

// The script times itself, so that the engine's start and the replay afterwards are left out.
void time_frames(benchmark::State& state, const std::string& command, const std::string& home) {
  for ([[maybe_unused]] auto iteration : state) {
    arena().run(fmt::format("{} -- {}", command, kFrames));
    state.SetIterationTime(
        std::stod(read_file(arena().path(home) / "godot/app_userdata/Arena/time")) / 1e6);
  }
  state.SetItemsProcessed(state.iterations() * kFrames);
}

BENCHMARK_CAPTURE(time_frames, captured, "gdparity capture --headless --scene frames.gd",
                  ".gdparity/capture/home")
    ->UseManualTime()
    ->Iterations(1);
BENCHMARK_CAPTURE(
    time_frames, plain,
    "XDG_DATA_HOME=$PWD \"$GODOT\" --headless --fixed-fps 60 --path plain --script frames.gd", ".")
    ->UseManualTime()
    ->Iterations(1);

const bool kRow = add_ratio({"the arena's headless frames under `capture`",
                             "the same in Godot alone",
                             0.5,
                             {{"time_frames/captured", "time_frames/plain"}}});

}  // namespace
}  // namespace gdparity::bench
