#include "arena/arena_sandbox.hpp"
#include "compare/verdict.hpp"
#include "fuzz/mine_sandbox.hpp"

namespace gdparity::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Level = Finding::Level;

const std::string kOriginal = "audit --side original --filter mine";
const std::string kPort = "audit --side port";

/// "check: subject: evidence" for each finding of this level.
std::vector<std::string> found(const Run& run, Level level = Level::kProven) {
  std::vector<std::string> texts;
  for (const Finding& finding : run.findings) {
    if (finding.level == level) {
      texts.push_back(finding.check + ": " + finding.subject + ": " + finding.evidence);
    }
  }
  return texts;
}

auto says(const std::string& check, const std::string& evidence) {
  return AllOf(::testing::StartsWith(check + ": "), HasSubstr(evidence));
}

TEST(Audit, FindsNothingInASoundGameOnEitherSide) {
  const auto run = MineSandbox().result("audit", "", 0);
  EXPECT_THAT(run.findings, IsEmpty());
  EXPECT_EQ(run.counts()[Status::kPassed], run.counts().total());
  for (const std::string side : {"original", "port"}) {
    EXPECT_EQ(item_of(run, side + ".determinism.probes").counts.total(), 5);
    EXPECT_EQ(item_of(run, side + ".rollback.mine").counts.total(), 3);
    EXPECT_EQ(item_of(run, side + ".blind-hash.mine").counts.total(), 4);
  }
}

TEST(Audit, FindsChanceAndLeaks) {
  const MineSandbox box;
  EXPECT_THAT(
      found(box.result(kPort, "chance", 1)),
      ElementsAre(says("determinism", "each in a new process, first differ at tick 0, in rng")));
  const auto run = box.result(kPort, "leak", 1);
  EXPECT_THAT(found(run),
              ElementsAre(says("determinism", "after it first differ at tick 0, in gold")));
  EXPECT_EQ(item_of(run, "port.rollback.mine").counts[Status::kPassed], 0);
  EXPECT_THAT(found(box.result(kPort, "memory", 1)), ElementsAre(says("determinism", "share")));

  box.replace("game/mine.gd", "var _gold := 0", "static var _gold := 0");
  box.replace("game/mine.gd", "_gold = start", "_gold += start");
  EXPECT_THAT(found(box.result(kOriginal, "", 1)), ElementsAre(says("determinism", "in gold")));
}

TEST(Audit, FindsACooldownThatTheSnapshotLeavesOut) {
  const MineSandbox box;
  EXPECT_THAT(found(box.result(kPort, "unrestored", 1)),
              ElementsAre(says("rollback", "the restored state differs in rest")));
  box.replace("game/mine.gd", R"("rest": _rest, )", "");
  box.replace("game/mine.gd", "_rest = saved.rest", "");
  box.replace("game/mine.gd", " + _rest", "");
  EXPECT_THAT(found(box.result(kOriginal, "", 1)),
              ElementsAre(says("rollback", "differs in gold")));
}

TEST(Audit, FindsAGeneratorThatTheSnapshotLeavesOut) {
  const MineSandbox box;
  box.replace("game/mine.gd", R"(, "rng": _rng.state)", "");
  box.replace("game/mine.gd", "_rng.state = saved.rng", "");
  const auto run = box.result(kOriginal, "", 1);
  ASSERT_THAT(found(run), ElementsAre(says("rollback", "differs in gold")));
  EXPECT_EQ(run.findings[0].differences.back().path, "(generator)");
  EXPECT_THAT(run.findings[0].cure, HasSubstr("put its state in the snapshot"));
}

TEST(Audit, ListsTheFieldsThatAHashIgnores) {
  const MineSandbox box;
  EXPECT_THAT(found(box.result(kPort, "blind", 1)),
              ElementsAre(says("blind-hash", "1 of 4 fields: bag.*")));
  box.replace("game/mine.gd", " + _gold * 7 + _rest", "");
  EXPECT_THAT(found(box.result(kOriginal, "", 1)),
              ElementsAre(says("blind-hash", "2 of 4 fields: gold, rest")));
}

TEST(Audit, FindsASeedThatDoesNothing) {
  const MineSandbox box;
  EXPECT_THAT(found(box.result(kPort, "zero-state", 1)), ElementsAre(says("seed", "same draws")));
  box.replace("game/mine.gd", "= game_seed", "= game_seed\n\t_rng.state = 0");
  const auto run = box.result(kOriginal, "", 1);
  EXPECT_THAT(found(run), ElementsAre(says("seed", "(generator) is 0")));
  EXPECT_THAT(found(run, Level::kHint), ElementsAre(says("hazard", "res://mine.gd:12")));
}

TEST(Audit, HintsAtASeedThatTheFirstTickUndoes) {
  const MineSandbox box;
  box.replace("game/mine.gd", "var events := []", "var events := []\n\t_rng.seed = 5");
  EXPECT_THAT(found(box.result(kOriginal, "", 3), Level::kHint),
              ElementsAre(says("seed", "same draws from tick 1 on")));
}

TEST(Audit, ListsUntestedRulesWithoutFailing) {
  const MineSandbox box;
  box.write("dig.json", R"({"gdparity": 1, "scenarios": [{"name": "dig", "seed": 1, "ticks": 9,
      "commands": [{"tick": 1, "do": {"type": "take", "item": 1}}, {"tick": 2, "do": {"type": "wait"}}]}]})");
  box.replace("gdparity.json", R"("generate": [{"name": "play", "count": 3}])",
              R"("scenarios": ["dig.json"])");
  EXPECT_THAT(found(box.result(kPort, "", 0), Level::kGap),
              ElementsAre(says("untested", R"(with: type = "dig", type = "drop")"),
                          says("untested", "fields: gold, rest, rng")));
}

TEST(Audit, HintsAtHazardsByLineOnlyInScriptsThatTheSimulationReaches) {
  const MineSandbox box;
  box.replace("game/mine.gd", "var _gold", "const Risky := preload(\"risky.gd\")\nvar _gold");
  box.write("game/risky.gd", R"gd(extends Node
var names: Array[StringName] = []
var words: Array[String] = []
func _process(delta: float) -> void:
	print(randf(), "randi()") # randi()
	print(Time.get_ticks_msec())
	names.sort()
	words.sort()
func careful(rng: RandomNumberGenerator) -> void:
	assert(maxi(0,
		rng.randi()) >= 0)
	print(rng.randi())
	words.shuffle()
)gd");
  const auto run = box.result(kOriginal, "", 3);
  EXPECT_THAT(found(run, Level::kHint),
              ElementsAre(says("hazard", "risky.gd:4: `_process` takes a frame's delta"),
                          says("hazard", "risky.gd:5: `randf` uses the global generator"),
                          says("hazard", "risky.gd:6: `get_ticks_msec` reads the clock"),
                          says("hazard", "risky.gd:7: `sort` sorts StringNames"),
                          says("hazard", "risky.gd:11: `randi` draws inside `assert`"),
                          says("hazard", "risky.gd:13: `shuffle` uses the global generator")));
}

TEST(Audit, NeverPassesACheckThatCouldNotRun) {
  const MineSandbox box;
  box.replace("game/mine.gd", "func restore", "func unused");
  const auto run = box.result("audit --side original", "", 0);
  for (const char* name : {"original.rollback.mine", "original.blind-hash.mine"}) {
    EXPECT_EQ(item_of(run, name).counts[Status::kExcluded], item_of(run, name).counts.total());
  }
  EXPECT_THAT(found(run, Level::kGap), ElementsAre(says("rollback", "no restore()")));
  EXPECT_THAT(box.gdparity(kPort, "crash"), Exits(1, "errored"));
}

TEST(Audit, FailsWhatThePortLacksUnlessTheGateListsIt) {
  const MineSandbox box;
  EXPECT_EQ(box.result(kPort, "begun", 1).counts()[Status::kNotRun], 5);
  box.write("gdparity.gate.json", R"({"gdparity": 1,
      "known": [{"name": "*", "reason": "soon", "failing": {"share": 100, "roll": 100, "rank": 100, "wave": 100}}],
      "excluded": [{"name": "play-*", "reason": "only for show"}]})");
  EXPECT_THAT(box.gdparity(kPort, "begun"), Exits(0, "Not made: 6 of 7 checks"));
}

TEST(Audit, FindsAProbeThatRaisesAnErrorOnlySometimes) {
  EXPECT_THAT(found(MineSandbox().result(kPort, "cold", 1)),
              ElementsAre(says("determinism", "halve")));
}

TEST(Audit, ProvesNothingFromTheOrderOfASnapshotsKeysOrFromAKeptHash) {
  const MineSandbox box;
  box.replace("game/mine.gd", "func snapshot()", R"gd(func snapshot() -> Dictionary:
	var chance := RandomNumberGenerator.new()
	chance.seed = Time.get_ticks_usec()
	var fields := _fields()
	var key: String = fields.keys()[chance.randi() % 4]
	var shuffled := {key: fields[key]}
	shuffled.merge(fields)
	return shuffled
func _fields())gd");
  box.replace("game/mine.gd", "func state_hash()",
              "var _kept := 0\nfunc state_hash() -> int:\n\treturn _kept\nfunc _digest()");
  box.replace("game/mine.gd", "\treturn events", "\t_kept = _digest()\n\treturn events");
  EXPECT_THAT(found(box.result(kOriginal, "", 3), Level::kGap),
              ElementsAre(says("blind-hash", "still the old one")));
}

TEST(Audit, SaysWhichSideItCouldNotAudit) {
  const MineSandbox box;
  const std::string no_godot = "GODOT=missing gdparity audit";
  EXPECT_THAT(box.run(no_godot), Exits(0, "the original was not audited"));
  EXPECT_THAT(box.run(no_godot + " --side both"), Exits(2, "missing"));
  EXPECT_THAT(box.run(no_godot + " --filter nothing"), Exits(1, "Nothing matched"));
  EXPECT_THAT(box.run(no_godot + " --port steps"), Exits(1, "problem"));
  EXPECT_THAT(box.gdparity("audit --side left"), Exits(2, "original, port or both"));
  box.replace("gdparity.json", "mine-port", "not-built");
  EXPECT_THAT(box.run(no_godot), Exits(2, "nothing to audit"));
}

// Godot takes half a minute over all the scenarios, so it gets one stage of them.
TEST(Audit, FindsNothingInTheArena) {
  const ArenaSandbox box;
  for (const auto& [side, options] :
       {std::pair{"port", "--port arena-port"}, {"original", "--filter status"}}) {
    box.gdparity(std::string("audit --out run.json --side ") + side + " " + options);
    const auto run = compare::read_run(box.path("run.json"));
    EXPECT_NE(run.verdict, Verdict::kFail);
    EXPECT_THAT(run.findings, IsEmpty());
    for (const std::string check : {".determinism", ".rollback", ".blind-hash", ".seed"}) {
      EXPECT_GT(item_of(run, side + check + ".arena").counts[Status::kPassed], 0);
    }
  }
}

}  // namespace
}  // namespace gdparity::test
