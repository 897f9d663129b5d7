// Ticks a second of the example's port and of its GDScript, on the same games.
#include <gdparity/ratios.hpp>

#include <sstream>

#include "arena/rules.hpp"
#include "runner/game_copy.hpp"

namespace gdparity::bench {
namespace {

using namespace runner;

using arena::Int;

constexpr Int kGames = 3;
constexpr Int kTicks = 600;

Int play(const arena::Bestiary& bestiary, Int game, Int depth) {
  gd::RandomNumberGenerator rng(game);
  arena::World world(rng, bestiary);
  world.depth = depth - 1;
  world.descend();
  arena::Command command{.type = "input"};
  for (Int tick = 0; tick < kTicks; ++tick) {
    command.direction = tick % 300 < 150 ? gd::Vector2::RIGHT : gd::Vector2::LEFT;
    command.actions = tick / 7 % 128;
    world.step({&command, 1});
  }
  return arena::Checksum::of(world);
}

Int play_all(Int depth) {
  static const arena::Bestiary bestiary(arena::BehaviourFiles::read());
  Int digest = arena::Hashing::BASIS;
  for (Int game = 0; game < kGames; ++game) {
    digest = arena::Hashing::mix(digest, play(bestiary, game, depth));
  }
  return digest;
}

void port(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(play_all(state.range(0)));
  }
  state.SetItemsProcessed(state.iterations() * kGames * kTicks);
}

/// What ticks.gd prints, or why Godot could not run it.
std::string play_in_godot(Int depth) try {
  const fs::path source = SOURCE_FOLDER;
  static const Godot godot = find_godot("");
  static const GameCopy copy(godot, read_project(source / "examples/arena/gdparity.json").games[0]);
  const ScratchFolder home;
  Process process(
      godot.launch(copy.folder(), home.path(),
                   {"--script", (source / "bench/arena/ticks.gd").string(), "--",
                    std::to_string(depth), std::to_string(kGames), std::to_string(kTicks)}));
  process.wait(Seconds(120));
  return process.output();
} catch (const Error& error) {
  return error.what();
}

// The script times itself, so that the engine's start is left out.
void original(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    const std::string output = play_in_godot(state.range(0));
    std::istringstream line(output.substr(std::min(output.find("played "), output.size())));
    std::string word;
    double microseconds = 0;
    Int digest = 0;
    if (!(line >> word >> microseconds >> digest) || digest != play_all(state.range(0))) {
      state.SkipWithError(("Godot did not play the same games: " + output).c_str());
      break;
    }
    state.SetIterationTime(microseconds / 1e6);
  }
  state.SetItemsProcessed(state.iterations() * kGames * kTicks);
}

// The first floor has 10 monsters and the ninth has 40.
BENCHMARK(port)->Arg(1)->Arg(9)->UseRealTime();
BENCHMARK(original)->Arg(1)->Arg(9)->UseManualTime()->Iterations(1);

const bool kRow = add_ratio({"the example's port, ticks a second",
                             "its GDScript",
                             30,
                             {{"port/1", "original/1"}, {"port/9", "original/9"}}});

}  // namespace
}  // namespace gdparity::bench
