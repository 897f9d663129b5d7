#include "formats/dump.hpp"
#include "formats/trace.hpp"
#include "gdparity/godot.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Record : public testing::Test {
 protected:
  /// Records a game of one script, a.gd, with these keys in its project.
  Outcome record(std::string_view script, const std::string& keys) const {
    if (!fs::exists(box.path("game/project.godot"))) {
      box.write("game/project.godot", "config_version=5\n");
    }
    box.write("game/a.gd", script);
    box.write("gdparity.json", R"({"gdparity": 1, "game": "game", )" + keys + "}");
    return box.run("gdparity record");
  }

  /// A probe of the function of that name in a.gd, on these examples alone.
  static std::string probe(const std::string& name, const std::string& examples, int inputs = 1) {
    return R"({"name": ")" + name + R"(", "call": "res://a.gd:)" + name +
           R"(", "cases": 0, "inputs": {)" +
           (inputs == 1 ? R"("x": "int")" : R"("x": "int", "y": "int")") + R"(}, "examples": )" +
           examples + "}";
  }

  std::vector<Case> cases(const std::string& name) const {
    std::vector<Case> all;
    DumpReader dump(box.path("references/" + name + ".jsonl"));
    while (const std::optional<Case> next = dump.next()) {
      all.push_back(*next);
    }
    return all;
  }

  auto digests() const { return std::pair(box.digests("references"), box.digests("game")); }

  Sandbox box;
};

TEST_F(Record, GivesTheCommittedBytesAgainAndLeavesTheGameAlone) {
  box.copy("tests/tiny/project");
  ASSERT_THAT(box.run("gdparity record --check"), Exits(0, "same"));
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "5 scenarios and 4 constants"));
  const auto first = digests();
  box.remove("references");
  ASSERT_EQ(box.run("gdparity record").exit, 0);
  EXPECT_EQ(digests(), first);
  EXPECT_THAT(box.names("game/"),
              ElementsAre("game/project.godot", "game/rules.gd", "game/walker.gd"));
}

TEST_F(Record, CheckNamesWhatChangedAndWritesNothing) {
  box.copy("tests/tiny/project");
  box.replace("game/rules.gd", "roundi", "floori");
  box.replace("game/rules.gd", "7777", "7778");
  box.replace("game/walker.gd", "x += 0.1", "x += 0.2");
  const auto before = digests();
  const Outcome outcome = box.run("gdparity record --check");
  EXPECT_THAT(outcome, Exits(1, "case 1, [5, 0.5]: the result was 3, then 2"));
  EXPECT_THAT(outcome, Exits(1, "tick 3: hero.x"));
  EXPECT_THAT(outcome, Exits(1, "PORT"));
  EXPECT_EQ(digests(), before);
}

TEST_F(Record, AFailureLeavesTheEarlierReferencesWhole) {
  box.copy("tests/tiny/project");
  box.replace("game/rules.gd", "roundi", "floori");
  box.replace("game/walker.gd", "tick += 1", "tick += 1\n\tassert(tick < 9)");
  const auto before = digests();
  EXPECT_THAT(box.run("gdparity record"), Exits(2, "at tick 9: res://walker.gd:16"));
  EXPECT_EQ(digests(), before);
}

TEST_F(Record, AScriptThatDoesNotParseGetsOneMessageForItsProbes) {
  box.copy("tests/tiny/project");
  box.replace("game/rules.gd", "const PORT :=", "const PORT ::");
  const Outcome outcome = box.run("gdparity record --filter math");
  EXPECT_THAT(outcome, Exits(2, "res://rules.gd:3"));
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 3) << outcome.err;
}

TEST_F(Record, AFullDiskStopsItInWords) {
  skip_on_windows("a limit on the size of files");
  box.copy("tests/tiny/project");
  box.replace("gdparity.json", "\"port\"", "\"timeout\": 3, \"port\"");
  const auto before = digests();
  EXPECT_THAT(box.run("steps limit-files=8 run=gdparity record --filter math"),
              Exits(2, "Is the disk full?"));
  EXPECT_EQ(digests(), before);
}

TEST_F(Record, AChangeThatWasKilledWhileMovingItsFilesIsCompleted) {
  box.copy("tests/tiny/project");
  box.move("references/gdparity.lock", "references/.committed");
  box.move("references/walk-", "references/.committed");
  EXPECT_THAT(box.run("gdparity verify"), Exits(0, "PASS"));
}

TEST_F(Record, EveryWayInWhichGodotHidesAnErrorExcludesItsCase) {
  const Outcome outcome =
      record(R"(
static func inner(x: int) -> int:
	var nothing = null
	match x:
		1: return 1 / (x - 1)
		2: return nothing.field
		3: return [0][x]
		4: assert(false)
		5: push_error("logged")
		6: return inner(x)
		7: return (-9223372036854775800 - x - 1) / (6 - x)
		8:
			while true: pass
		9: Engine.print_error_messages = false
		10: push_warning("only a warning")
	return x
static func outer(x: int) -> int:
	print("noise")
	return inner(x) + 100
)",
             R"("timeout": 3, "probes": [)" +
                 probe("outer", "[[0],[1],[2],[3],[4],[5],[6],[7],[8],[9],[10]]") + "]");
  ASSERT_THAT(outcome, Exits(0, "8 of 11 cases raised an error"));
  const std::vector<Case> all = cases("outer");
  EXPECT_EQ(all.front().out, Value(100));
  EXPECT_THAT(all[1].error.value_or(""), HasSubstr("res://a.gd:5"));
  EXPECT_EQ(all[5].out, Value(105));
  EXPECT_THAT(all[7].error.value_or(""), HasSubstr("crashed"));
  EXPECT_THAT(all[8].error.value_or(""), HasSubstr("did not answer"));
  EXPECT_EQ(all.back().out, Value(110));
}

TEST_F(Record, WhatIsNoFunctionOfItsInputsOrCannotRunIsRefused) {
  box.write("game/broken.gd", "\nstatic func f(:\n");
  const Outcome outcome = record(
      R"(
static var calls := 0
static func unseeded(x: int) -> int: return OS.get_process_id() + x
static func counting(x: int) -> int:
	calls += 1
	return calls + x
static func takes_int(x: int) -> int: return x
static func gives_object(_x: int) -> Object: return AStar2D.new()
func reset(_seed: int, _start: Dictionary) -> void: pass
func step(_commands: Array) -> Array: return []
func snapshot() -> Dictionary: return {}
)",
      R"("simulations": [{"name": "s", "adapter": "res://a.gd", "generate": [{"name": "v", "count": 1}]}],
     "probes": [{"name": "b", "call": "res://broken.gd:f"}, {"name": "e", "expression": "1 +"},)" +
          probe("unseeded", "[[1]]") + "," + probe("counting", "[[1],[2]]") + "," +
          probe("takes_int", "[[1.9]]") + "," + probe("gives_object", "[[1]]") + "," +
          probe("absent", "[[1]]") + "]");
  for (const char* cause :
       {"res://broken.gd:2", "expression does not compile", "\"unseeded\" gave other results",
        "\"counting\" gave other results", "takes int and would get float",
        "whose state cannot be read", "no function `absent`", "An empty snapshot"}) {
    EXPECT_THAT(outcome, Exits(2, cause));
  }
  EXPECT_FALSE(fs::exists(box.path("references/gdparity.lock")));
}

TEST_F(Record, EveryValueComesBackBitForBit) {
  const std::string values =
      R"([[null],[true],["i:-9223372036854775808"],["f64:8000000000000000"],)"
      R"(["f64:3f91111111111111"],["f64:0000000000000001"],["\ufeffé😀\u000b"],["s:i:1"],[{"b":1,"a":[2]}],)"
      R"([{"$dict":[[1,2],["$a",3]]}],[{"$StringName":"n"}],[{"$Vector2":["f32:3dcccccd","f32:80000000"]}],)"
      R"([{"$Vector3i":[1,-2,3]}],[{"$PackedByteArray":[1,2,255]}],[{"$PackedStringArray":["abcd",""]}],)"
      R"([{"$PackedVector2Array":[{"$Vector2":["f32:3f800000","f32:00000000"]}]}]])";
  ASSERT_THAT(record(R"(
static func echo(x): return x
static func typed(x: Array[int], y: Dictionary[String, float]) -> Array:
	return [x, y, {&"k": NodePath("/a/b:c")}]
)",
                     R"("probes": [)" + probe("echo", values) + "," +
                         probe("typed", R"([[[1], {"a": 2}]])", 2) + "]"),
              Exits(0, ""));
  Array echoed;
  for (const Case& each : cases("echo")) {
    echoed.emplace_back(Array{each.out});
  }
  EXPECT_EQ(to_json(echoed), to_json(parse_value(values)));
  EXPECT_EQ(to_json(cases("typed")[0].out),
            R"([[1],{"a":"f64:4000000000000000"},{"k":{"$NodePath":"/a/b:c"}}])");
  EXPECT_FALSE(cases("typed")[0].args);
}

TEST_F(Record, AnExpressionIsABodyOnlyByItsOwnReturn) {
  ASSERT_THAT(record("", R"json("probes": [
    {"name": "a", "cases": 1, "expression": "[1].map(func(x): return (x + 1)) + ['return )']"},
    {"name": "b", "cases": 1, "expression": "absi(1); return 2"}])json"),
              Exits(0, ""));
  EXPECT_EQ(to_json(cases("a")[0].out), "[2,\"return )\"]");
  EXPECT_EQ(cases("b")[0].out, Value(2));
}

TEST_F(Record, FollowsTheGlobalGeneratorWhereverTheGameTakesIt) {
  box.write("s.json", R"({"gdparity": 1, "scenarios": [{"name": "v", "ticks": 3}]})");
  const std::string script = R"(
static func draws(x: int) -> void:
	for i in x: randi()
static func reseeds(x: int) -> void: seed(x)
var last := 0
func reset(_seed: int, _start: Dictionary) -> void: pass
func step(_commands: Array) -> Array:
	last = randi()
	return []
func snapshot() -> Dictionary: return {"last": last}
)";
  EXPECT_THAT(
      record(script,
             R"("simulations": [{"name": "s", "adapter": "res://a.gd", "scenarios": ["s.json"]}],
      "probes": [)" +
                 probe("draws", "[[0],[3],[50000]]") + "," + probe("reseeds", "[[42]]") + "]"),
      Exits(2, "s.json:1: \"v\" has no seed"));
  ASSERT_THAT(box.run("gdparity record --seed 42"), Exits(0, "every result is null"));
  const std::vector<Case> drawn = cases("draws");
  EXPECT_FALSE(drawn[0].seed);
  EXPECT_EQ(drawn[1].draws, 3);
  EXPECT_EQ(drawn[2].draws, 50000);
  EXPECT_NE(drawn[1].seed, drawn[2].seed);
  const Case reseeded = cases("reseeds")[0];
  EXPECT_EQ(gd::Pcg32::jump(reseeded.draws)(gd::Pcg32::seeded(*reseeded.seed).state),
            gd::Pcg32::seeded(42).state);

  // Looking at the generator must not move it.
  gd::GlobalRandom random(42);
  TraceReader trace(box.path("references/v.jsonl.gz"));
  for (trace.next(); trace.next();) {
    EXPECT_EQ(trace.state()["last"].as_int(), random.randi());
    EXPECT_EQ(trace.tick().rng, random.get_state());
  }
}

TEST_F(Record, WhatATickDefersHappensBeforeTheNext) {
  const std::string script = R"(extends Node
var deferred := 0
func reset(_seed: int, _start: Dictionary) -> void: pass
func step(_commands: Array) -> Array:
	var corpse := Node.new()
	add_child(corpse)
	corpse.queue_free()
	count.call_deferred()
	return []
func count() -> void: deferred += 1
func snapshot() -> Dictionary: return {"deferred": deferred, "children": get_child_count()}
)";
  ASSERT_THAT(record(script, R"("simulations": [{"name": "s", "adapter": "res://a.gd",
                                "generate": [{"name": "v", "count": 1, "ticks": 50}]}])"),
              Exits(0, "1 scenario"));
  TraceReader trace(box.path("references/v-001.jsonl.gz"));
  for (trace.next(); trace.next();) {
    ASSERT_EQ(trace.state()["deferred"].as_int(), trace.tick().number - 1);
    ASSERT_EQ(trace.state()["children"].as_int(), 1);
  }
  box.replace("game/a.gd", "deferred += 1", "assert(false)");
  EXPECT_THAT(box.run("gdparity record"), Exits(2, "at tick 2: res://a.gd:10"));
}

TEST_F(Record, RunsARealProjectWithoutTouchingItOrTheSaves) {
  box.write("game/project.godot", R"(config_version=5
[autoload]
Tuning="*res://tuning.gd"
[debug]
gdscript/warnings/unsafe_method_access=2
gdscript/warnings/inferred_declaration=2
)");
  box.write("game/tuning.gd",
            "extends Node\nvar bonus: int = 0\nfunc _ready() -> void: bonus = 5\n");
  box.write("game/hero.gd", "class_name Hero\nvar hp: int = 10\n");
  box.write("adapters/heal.gd", R"(extends Node
func heal(x: int) -> int:
	FileAccess.open("user://save", FileAccess.WRITE).store_8(1)
	return Hero.new().hp + Tuning.bonus + x
)");
  box.write_program("godot", {"run=" + need_godot()});
  fs::create_directory(box.path("home"));
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "adapters": "adapters", "probes": [
    {"name": "heal", "call": "res://gdparity_adapters/heal.gd:heal", "inputs": {"x": {"one_of": [1]}}, "cases": 1}]})");
  const std::string command =
      "HOME='" + box.path("home").string() + "' gdparity record --godot ./godot";
  ASSERT_THAT(box.run(command), Exits(0, "1 case"));
  EXPECT_EQ(cases("heal")[0].out, Value(16));
  box.replace("game/hero.gd", "10", "20");
  box.write_program("godot", {"refuse=--import", "run=" + need_godot()});
  ASSERT_EQ(box.run(command).exit, 0);
  EXPECT_EQ(cases("heal")[0].out, Value(26));
  EXPECT_THAT(box.names("game/"),
              ElementsAre("game/hero.gd", "game/project.godot", "game/tuning.gd"));
  EXPECT_TRUE(fs::is_empty(box.path("home")));
}

TEST_F(Record, SaysWhatIsWrongWithTheEngineOrTheGame) {
  box.copy("tests/tiny/project");
  box.write_program("godot3", {"print=3.6.2.stable.official", "exit=0"});
  EXPECT_THAT(box.run("gdparity record --godot ./godot3"), Exits(2, "Godot 3.6.2.stable"));
  EXPECT_THAT(box.run("GODOT=./absent gdparity record"), Exits(2, "--godot PATH"));
  fs::remove(box.path("game/project.godot"));
  EXPECT_THAT(box.run("gdparity record"), Exits(2, "gdparity.json:4: game holds no project.godot"));
}

}  // namespace
}  // namespace gdparity::test
