#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;

class Addon : public testing::Test, public Sandbox {
 protected:
  /// Plays the game in this folder, at a frame rate that has nothing to do with its ticks.
  Outcome play(int fps, const std::string& options) const {
    return run("HOME=$PWD/.home timeout 100 \"$GODOT\" --headless --path game --fixed-fps " +
               std::to_string(fps) + " -- " + options);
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
  copy("tests/import/godot", "game");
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

}  // namespace
}  // namespace gdparity::test
