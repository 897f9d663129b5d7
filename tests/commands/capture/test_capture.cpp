#include "formats/dump.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kPlay = "gdparity capture --headless --frames 60";

class PlayedGame : public Sandbox {
 public:
  PlayedGame() {
    copy("tests/commands/capture/game", "game");
    copy("tests/commands/capture/gdparity.json", "gdparity.json");
  }

  std::string captured(const std::string& probe) const {
    return read("found/captured/" + probe + ".jsonl");
  }
  Outcome errand(const std::string& rest) const {
    return run("gdparity capture --headless --scene errands.gd " + rest);
  }
};

TEST(Capture, KeepsRareCallsAsTheyStartedAndDropsWhatCannotBeReplayed) {
  const PlayedGame box;
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  const Outcome played = box.run(kPlay);
  ASSERT_THAT(played, Exits(0, "The references reach 18 lines, and with these 20."));
  EXPECT_THAT(played.err, HasSubstr("Capturing: "));
  // Each comes once in 6,000 calls: after the call changed its inputs, and in a function with no
  // probe.
  EXPECT_THAT(box.captured("step"), testing::ContainsRegex(R"("in":\[44\].{0,80}"steps":4320)"));
  EXPECT_THAT(box.captured("price"), HasSubstr("[777777]"));
  EXPECT_EQ(box.captured("odd"), "{\"gdparity\":1,\"captured\":\"odd\"}\n{\"in\":[\"fine\"]}\n");
  EXPECT_THAT(
      box.read(".gdparity/capture/dropped.tsv"),
      AllOf(HasSubstr("odd\t1\tdiffers in a second run"), HasSubstr("odd\t1\traises an error"),
            HasSubstr("odd\t2\tno case can hold it"), HasSubstr("odd\t1\ttoo large")));
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "\"price\" "));

  const std::string before = box.captured("step") + box.captured("strike");
  EXPECT_THAT(box.run(kPlay), Exits(0, "nothing was written"));
  EXPECT_EQ(box.captured("step") + box.captured("strike"), before);

  // Only both generators and the shared reference give the damage that the game saw.
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  const Case strike = DumpReader(box.path("references/strike.jsonl")).next().value();
  EXPECT_THAT(box.captured("echo"), HasSubstr(fmt::format("\"dealt {}\"", strike.out.as_int())));
  EXPECT_EQ(Value(strike.changes)["Tally"]["hits"], Value(1));

  EXPECT_THAT(box.run("gdparity show found/captured/odd.jsonl"),
              Exits(0, "1 captured call of odd"));
  box.replace("found/captured/odd.jsonl", "\"fine\"]", "\"fine\"");
  EXPECT_THAT(box.run("gdparity record"), Exits(2, "odd.jsonl:2: this line of captured inputs"));
}

TEST(Capture, GivesACaseTheTimeOfItsCall) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/idle.gd", R"gd(extends SceneTree
func _process(_delta: float) -> bool:
	return earned(5) > 0
static func earned(rate: int) -> float:
	return rate * Time.get_unix_time_from_system()
)gd");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [{"name": "earned",
      "call": "res://idle.gd:earned", "cases": 10, "inputs": {"rate": "int"}, "globals": {"Time": {}}}]})");
  ASSERT_THAT(box.run("gdparity capture --headless --scene idle.gd"), Exits(0, "Captured 1 case"));
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  EXPECT_GT(DumpReader(box.path("references/earned.jsonl")).next().value().out.as_float(),
            5 * 1.6e9);
}

TEST(Capture, LetsTheGameQuitAndCrashAndAsksForTheNetwork) {
  const PlayedGame box;
  box.write("replay.txt", "a replay");
  EXPECT_THAT(box.errand("-- replay.txt"), Exits(0, "Captured 1 case"));
  box.write("replay.txt", "another");
  EXPECT_THAT(box.errand("-- --replay=replay.txt"), Exits(0, "Captured 1 case"));
  EXPECT_THAT(box.errand("-- crash"), Exits(0, "the game ended with exit code"));
  EXPECT_THAT(box.errand("-- listen"), Exits(0, "since it uses the network"));
  EXPECT_THAT(box.errand("--network -- listen"), Exits(0, "Captured 1 case"));
  EXPECT_THAT(box.errand("-- save"), Exits(0, "Captured 1 case"));
  EXPECT_THAT(box.errand("-- save"), Exits(0, "nothing was written"));
  EXPECT_FALSE(fs::exists(box.path("game/tally.gd.txt")));
  EXPECT_EQ(box.captured("echo"), R"({"gdparity":1,"captured":"echo"}
{"in":["a replay"]}
{"in":["another"]}
{"in":["last words"]}
{"in":["listening: Unauthorized"]}
{"in":["listening: OK"]}
{"in":["had a save: false"]}
)");
  EXPECT_THAT(box.run("gdparity capture --headless --scene gone.tscn"), Exits(2, "no such scene"));
}

TEST(Capture, TakesInWhatAFailedOneLeft) {
  const PlayedGame box;
  box.write("found", "a file, where the folder should be");
  EXPECT_THAT(box.errand("-- save"), Exits(2, "found"));
  fs::remove(box.path("found"));
  const std::string spool = ".gdparity/capture/0.spool";
  box.write(spool, box.read(spool) + "\x40");
  EXPECT_THAT(box.run("gdparity capture --frames 0"), Exits(0, "Captured 1 case"));
  EXPECT_FALSE(fs::exists(box.path(spool)));
}

TEST(Capture, GivesCasesToAProbeWithNoneOrOnlyOutgrownOnes) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/dice.gd", R"(static func roll(sides: int, rng: RandomNumberGenerator) -> int:
	assert(sides != 4)
	return rng.randi_range(1, sides)
)");
  box.write("game/tests.gd", R"(extends SceneTree
func _init() -> void:
	preload("dice.gd").roll(6, RandomNumberGenerator.new())
	quit()
)");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [
    {"name": "roll", "call": "res://dice.gd:roll", "cases": 0,
     "inputs": {"sides": {"one_of": [6]}, "rng": {"class": "RandomNumberGenerator"}}}]})");
  EXPECT_THAT(box.run("gdparity record"), Exits(2, "no captured calls"));

  std::string outgrown = "{\"gdparity\":1,\"captured\":\"roll\"}\n";
  for (int state = 0; state < 100; ++state) {
    outgrown +=
        R"({"in":[4,{"@class":"RandomNumberGenerator","state":)" + std::to_string(state) + "}]}\n";
  }
  box.write("found/captured/roll.jsonl", outgrown);
  ASSERT_THAT(box.run("gdparity capture --headless --scene tests.gd"), Exits(0, "Captured 1 case"));
  // A generator that is an argument starts the same in both of Godot's runs.
  box.replace("gdparity.json", R"("cases": 0)", R"("cases": 5)");
  EXPECT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
}

TEST(Capture, MakesAProbeOfWhatInitCouldNotCallAndFuzzStartsFromIt) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/shop.gd", R"(static func fee(gold: int) -> int:
	return gold + 1

static func redeem(code: String, seal: String, level: int) -> int:
	assert(seal == code.md5_text())
	return level * 25
)");
  box.write("game/tests.gd", R"(extends SceneTree
func _init() -> void:
	preload("shop.gd").redeem("gift", "gift".md5_text(), 3)
	quit()
)");
  ASSERT_THAT(box.run("gdparity init game --only shop.gd"), Exits(0, "1  raises errors"));
  box.replace("port/rules/shop.cpp", "not_ported(gold);", "return gold + 1;");
  box.replace("port/rules/shop.cpp", "not_ported(code, seal, level);",
              "return level == 5 ? 0 : level * 25;");
  const std::string written = box.read("port/rules/shop.cpp") + box.read("probes/shop.json");
  // As a second `init` finds it.
  const std::string calls = "found/captured/shop.redeem.jsonl";
  const std::string earlier = R"({"gdparity":1,"captured":"shop.redeem"}
{"in":["old","149603e6c03516362a8da23f624db945",1]}
)";
  box.write(calls, earlier);
  ASSERT_THAT(box.run("gdparity capture --headless --scene tests.gd"),
              Exits(0, "1 new probe: shop.redeem"));
  EXPECT_EQ(box.read("port/rules/shop.cpp") + box.read("probes/shop.json"), written);
  EXPECT_THAT(box.read(calls), testing::StartsWith(earlier));
  EXPECT_THAT(box.read("left-out.tsv"), Not(HasSubstr("redeem")));

  box.replace("gdparity.json", "=Release", "=Debug");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  EXPECT_THAT(box.run("gdparity verify"), Exits(0, "202/202 cases passed"));
  EXPECT_THAT(box.run("gdparity fuzz --seed 1 --cases 200"), Exits(1, "shop.redeem"));
  EXPECT_THAT(box.read("found/cases/shop.redeem.json"), testing::ContainsRegex("\"(gift|old)\""));

  fs::remove_all(box.path("found/cases"));
  box.write(calls, earlier + R"({"in":["a","",1]}
{"in":["b","",1]}
{"in":["c","",1]}
{"in":["d","",1]}
)");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  EXPECT_THAT(box.run("gdparity verify"), Exits(3, "it has only 1 of its 5 cases"));
}

}  // namespace
}  // namespace gdparity::test
