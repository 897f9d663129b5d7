#include <fmt/format.h>

#include <gdparity/godot/global_random.hpp>
#include <gdparity/ratios.hpp>

#include "base/shell.hpp"
#include "foreign/import.hpp"

namespace gdparity::bench {
namespace {

using namespace foreign;

constexpr int kTicksInAnHour = 60 * 60 * 60;

/// A game with no rules, which Godot replays faster than any real one, and an hour of its play.
const fs::path& game() {
  static const ScratchFolder folder;
  if (fs::is_empty(folder.path())) {
    write_addon(folder.path());
    write_file(folder.path() / "project.godot",
               "[application]\nrun/main_scene=\"res://main.tscn\"\n"
               "[autoload]\nReplay=\"*res://replay.gd\"\n");
    write_file(folder.path() / "main.gd",
               "extends Node\nfunc _ready() -> void:\n\tReplay.begin(1)\n");
    write_file(
        folder.path() / "main.tscn",
        "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://main.gd\" id=\"1\"]\n"
        "[node name=\"Main\" type=\"Node\"]\nscript = ExtResource(\"1\")\n");
    gd::GlobalRandom random(3);
    std::string events;
    for (std::int64_t frame = 0, count = 0; frame < kTicksInAnHour;
         frame += random.randi_range(0, 10)) {
      events += fmt::format(R"({}{{"frame":{},"action":"ui_left","pressed":{}}})",
                            count == 0 ? "" : ",\n", frame, count % 2 == 0);
      ++count;
    }
    write_file(
        folder.path() / "hour.json",
        fmt::format(
            R"({{"gdparity":1,"replays":[{{"seed":"i:1","tick_rate":60,"length":{},"events":[{}]}}]}})",
            kTicksInAnHour, events));
  }
  return folder.path();
}

void import_hour(benchmark::State& state) {
  const fs::path out = game() / "scenarios.json";
  for (auto _ : state) {
    fs::remove(out);
    import_file(game() / "hour.json", out, {});
  }
}
BENCHMARK(import_hour)->UseRealTime()->Unit(benchmark::kMillisecond);

void replay_hour(benchmark::State& state) {
  const std::string command = fmt::format(
      "godot=${{GODOT:-$({1})}} && HOME={0} \"$godot\" --headless --quiet --path {0} --fixed-fps "
      "60 -- "
      "--play-replay hour.json",
      shell_quoted(game().string()), shell_quoted(GET_GODOT));
  for (auto _ : state) {
    if (std::system(command.c_str()) != 0) {
      state.SkipWithError("Godot could not play the replay");
      break;
    }
  }
}
BENCHMARK(replay_hour)->UseRealTime()->Unit(benchmark::kMillisecond);

const bool kAdded = add_ratio({"`import` of an hour at 60 Hz, 12 events a second",
                               "Godot replaying it headless in a game with no rules",
                               5,
                               {{"import_hour", "replay_hour"}}});

}  // namespace
}  // namespace gdparity::bench
