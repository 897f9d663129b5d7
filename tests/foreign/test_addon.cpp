#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;

class Addon : public testing::Test, public Sandbox {
 protected:
  Outcome godot(const std::string& options) const {
    return Sandbox::godot("--path game " + options);
  }

  /// Plays the game in this folder, at a frame rate that has nothing to do with its ticks.
  Outcome play(int fps, const std::string& options) const {
    return godot("--fixed-fps " + std::to_string(fps) + " -- " + options);
  }

  void install() const { ASSERT_EQ(run("gdparity addon game/addons/replay").exit, 0); }
};

TEST_F(Addon, NeverOverwrites) {
  install();
  install();
  write("game/addons/replay/replay.gd", "mine");
  fs::remove(path("game/addons/replay/player.gd"));
  EXPECT_THAT(run("gdparity addon game/addons/replay"),
              Exits(2, "replay.gd: a different file is there"));
  EXPECT_EQ(read("game/addons/replay/replay.gd"), "mine");
  EXPECT_FALSE(fs::exists(path("game/addons/replay/player.gd")));
}

TEST_F(Addon, PlaybackGivesTheGameWhatKeysAndSticksGaveIt) {
  copy("tests/foreign/godot", "game");
  install();
  const Outcome played = play(100, "--record-replay r.json --quit-at 500");
  ASSERT_THAT(played, Exits(0, "tick 299"));
  EXPECT_EQ(played.err, "");
  // The hands go on pressing keys during playback, which must change nothing.
  EXPECT_EQ(play(25, "--play-replay r.json").out, played.out);
  EXPECT_THAT(run("gdparity import game/r.json --out s.json"), Exits(0, "r-1: 300 ticks, seed"));
  EXPECT_THAT(read("s.json"), HasSubstr("\"strength\":\"f32:"));

  EXPECT_THAT(play(60, "--record-replay r.json"), Exits(2, "r.json exists already"));
  replace("game/r.json", "\"fire\"", "\"fly\"");
  EXPECT_THAT(play(60, "--play-replay r.json"), Exits(2, "uses the action fly"));
}

TEST_F(Addon, InputDuringAPauseStaysOutOfTheMatch) {
  copy("tests/foreign/godot/pausing.gd", "game/pausing.gd");
  write("game/project.godot", "[autoload]\nReplay=\"*res://addons/replay/replay.gd\"\n");
  install();
  for (const std::string by : {"mouse", "handler", "polling"}) {
    const std::string game = "--fixed-fps 60 -s pausing.gd -- " + by;
    const auto run_with = [&](const char* option) {
      return godot(std::string(game).append(option).append(by));
    };
    const Outcome played = run_with(" --record-replay ");
    ASSERT_THAT(played, Exits(0, "tick 9"));
    EXPECT_THAT(played.out, testing::Not(HasSubstr("ui_accept")));
    EXPECT_EQ(run_with(" --play-replay ").out, played.out) << by;
  }
  EXPECT_THAT(run("gdparity import game/mouse --out s.json").out, testing::Not(HasSubstr("note")));
  EXPECT_THAT(read("s.json"), HasSubstr(R"("action":"ui_accept","pressed":true,"paused":true)"));
  EXPECT_THAT(godot("-s pausing.gd -- mouse --record-replay"), Exits(2, "name a file after"));
}

TEST_F(Addon, RealPlayOfTheArenaBecomesAVectorThatThePortPasses) {
  copy("examples/arena/godot", "game");
  copy("tests/foreign/godot/hands.gd", "game/hands.gd");
  copy("tests/foreign/godot/watcher.gd", "game/watcher.gd");
  install();
  write("game/project.godot", read("game/project.godot") + R"(
[autoload]
Replay="*res://addons/replay/replay.gd"
Hands="*res://hands.gd"
Watcher="*res://watcher.gd"
)");
  ASSERT_EQ(godot("--import --lsp-port 0 --dap-port 0").exit, 0);
  const Outcome played = play(70, "--record-replay r.json --quit-at 400");
  ASSERT_THAT(played, Exits(0, "tick 390,"));
  EXPECT_EQ(play(9, "--play-replay r.json").out, played.out);

  ASSERT_THAT(run("gdparity import game/r.json --out play.json"), Exits(0, "action events"));
  write("gdparity.json", R"({"gdparity":1,"game":"game","port":"arena-port","references":"vectors",
    "simulations":[{"name":"arena","adapter":"res://parity/adapter.gd","process":false,
                    "scenarios":["play.json"]}]})");
  ASSERT_THAT(run("gdparity record"), Exits(0, ""));
  // The scenario is the game that was played, tick for tick.
  const auto ticks = [](const std::string& text) {
    const std::string lines = lines_with(lines_with(text, "tick "), "hash");
    return lines.substr(lines.find("tick 1"));
  };
  EXPECT_EQ(ticks(run("gdparity show vectors/r.jsonl.gz --limit 0").out), ticks(played.out));
  EXPECT_THAT(run("gdparity verify"), Exits(0, "1/1 scenario"));

  write("events.json", R"([{"action":"jump","frame":2,"pressed":true}])");
  ASSERT_EQ(run("gdparity import events.json --out play.json").exit, 0);
  EXPECT_THAT(run("gdparity record"), Exits(2, "\"events\" has no seed"));
}

}  // namespace
}  // namespace gdparity::test
