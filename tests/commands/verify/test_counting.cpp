#include "compare/values.hpp"
#include "formats/dump.hpp"
#include "formats/trace.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "tiny_project.hpp"

// Nothing drops out of the count unseen.
namespace gdparity::test {
namespace {

using namespace compare;

/// A project of one script, a.gd, whose port gives one answer to everything.
class Counting : public TinyProject {
 protected:
  Outcome record(std::string_view script, const std::string& keys) const {
    box.write("game/a.gd", script);
    box.write("gdparity.json",
              R"({"gdparity": 1, "game": "game", "port": "steps answer=answer", )" + keys + "}");
    return box.run("gdparity record");
  }

  void answer_with(const std::string& out) const { box.write("answer", out); }

  static std::string probe_up_to(int most) {
    return R"("probes": [{"name": "a", "call": "res://a.gd:f", "cases": 40,
      "inputs": {"x": {"type": "int", "min": 0, "max": )" +
           std::to_string(most) + "}}}]";
  }

  static std::string simulation(const std::string& keys) {
    return R"("simulations": [{"name": "a", "adapter": "res://a.gd", )" + keys +
           R"("generate": [{"name": "v", "count": 2, "ticks": 300}]}])";
  }
};

TEST_F(Counting, EveryConstantIsComparedOrNamed) {
  box.write("game/base.gd", "const HP := 100\nenum Side { LEFT }\n");
  answer_with(R"({"HP":100,"Side.LEFT":0,"Inner.N":2,"Inner.Kind.A":0,"Deep.N":2,"Deep.Kind.A":0,)"
              R"("TABLE":{"axe":{"cost":8},"row":["any",3]}})");
  ASSERT_THAT(record(R"(extends "base.gd"
const Base := preload("base.gd")
const TABLE := {"axe": {"script": Base, "cost": 8}, "row": [Base, 3]}
class Inner:
	const N := 2
	enum Kind { A }
class Deep extends Inner:
	pass
)",
                     R"("constants": [{"name": "a", "script": "res://a.gd"}])"),
              Exits(0, "Base, TABLE.axe.script, TABLE.row.0"));
  EXPECT_THAT(verify(), Exits(0, "TABLE.axe.script"));
  EXPECT_EQ(count("a", Status::kPassed), 7U);
  EXPECT_EQ(count("a", Status::kExcluded), 3U);

  box.replace("answer", R"("cost":8)", R"("script":"axe.cpp","cost":9)");
  box.replace("answer", R"("HP":100,)", R"("Base":1,)");
  EXPECT_EQ(verify().exit, 1);
  EXPECT_EQ(item("a").examples.at(1).differences.at(0).path, "axe.cost");
  EXPECT_EQ(count("a", Status::kFailed), 2U);
  ASSERT_THAT(box.run("gdparity gate fork a --reason dearer"), Exits(0, ""));
  EXPECT_EQ(verify().exit, 0);
  EXPECT_EQ(count("a", Status::kForked), 6U);
  EXPECT_EQ(count("a", Status::kExcluded), 3U);
}

TEST_F(Counting, EveryFileAmongScenariosIsReadOrNamed) {
  box.replace("gdparity.json", R"(["scenarios.json"])", R"(["more", "more/b.jsonc"])");
  for (const std::string name : {"a.json", "b.jsonc", "c.txt", ".gitkeep"}) {
    box.write("more/" + name, R"({"gdparity": 1, "scenarios": [{"name": ")" + name.substr(0, 1) +
                                  R"(", "seed": 1, "ticks": 2}]})");
  }
  box.write("found/cases/renamed.json", "{}");
  box.write("more/a.json.gz", box.read("more/a.json"));
  box.remove("more/a.json");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "more/c.txt"));
  EXPECT_THAT(verify(), Exits(0, "found/cases/renamed.json"));
  EXPECT_EQ(count("a", Status::kPassed) + count("b", Status::kPassed), 2U);
  EXPECT_EQ(count("more/c.txt", Status::kExcluded), 1U);
  EXPECT_EQ(count("found/cases/renamed.json", Status::kExcluded), 1U);
  EXPECT_THAT(box.read("run.json"), testing::Not(testing::HasSubstr("gitkeep")));

  box.write("old/one.json", R"({"ticks": 1, "hash": 0})");
  box.write("old/two.yaml", "");
  EXPECT_THAT(box.run("gdparity gate adopt old --reason old"), Exits(0, "over old/two.yaml"));
}

TEST_F(Counting, ACaseThatPushesAnErrorIsCompared) {
  answer_with("0");
  ASSERT_THAT(record(R"(static func f(x: int) -> int:
	if x > 5:
		push_error("Division by zero error in operator '/'.")
		return 1
	return 0
)",
                     probe_up_to(9)),
              Exits(0, "40 cases"));
  EXPECT_EQ(verify().exit, 1);
  EXPECT_EQ(count("a", Status::kExcluded), 0U);
  EXPECT_EQ(box.run("gdparity fuzz --seed 1 --cases 40").exit, 1);
}

TEST_F(Counting, CleanCasesAreDrawnInPlaceOfErrors) {
  ASSERT_THAT(record(R"(static func f(x: int) -> int:
	if x % 3 == 0:
		return 1 / (x % 3)
	assert(randi() % 2 == 0)
	return randi()
)",
                     probe_up_to(99)),
              Exits(0, "46 cases"));
  std::map<bool, int> by_error;
  DumpReader dump(box.path("references/a.jsonl"));
  while (const std::optional<Case> next = dump.next()) {
    ++by_error[next->error.has_value()];
  }
  EXPECT_EQ(by_error[false], 40);
  // The stored seeds must give the same draws, and the same failed asserts.
  EXPECT_THAT(box.run("gdparity record --check"), Exits(0, "same"));
}

TEST_F(Counting, AProbeWithFewCasesIsInconclusiveUntilAccepted) {
  answer_with("0");
  ASSERT_THAT(
      record("static func f(x: int) -> int:\n\tassert(x % 50 == 7)\n\treturn 0\n", probe_up_to(49)),
      Exits(0, "of 400 cases raised an error"));
  const std::string fuzz = "gdparity fuzz --seed 1 --cases 100";
  EXPECT_THAT(verify(), Exits(3, "gdparity gate few a"));
  EXPECT_EQ(run.verdict, Verdict::kInconclusive);
  EXPECT_THAT(box.run(fuzz), Exits(3, "of its 100 cases"));
  EXPECT_THAT(box.run("gdparity gate few a"), Exits(2, "needs a reason"));
  ASSERT_EQ(box.run("gdparity gate few a --reason 'rarely valid'").exit, 0);
  EXPECT_THAT(verify(), Exits(0, "rarely valid"));
  EXPECT_THAT(box.run(fuzz), Exits(0, "rarely valid"));
}

constexpr char kMovers[] = R"(extends Node
class Mover extends Node:
	func _physics_process(delta: float) -> void:
		get_parent().events.append([name, delta])
	func _process(_delta: float) -> void:
		if process_mode != PROCESS_MODE_ALWAYS: get_parent().set_meta("idle", 1)
var events := []
var tick := 0
func reset(_seed: int, _start: Variant) -> void: push_error("stops nothing")
func add(label: String, priority: int, mode: ProcessMode) -> void:
	var mover := Mover.new()
	mover.name = label
	mover.process_physics_priority = priority
	mover.process_mode = mode
	add_child(mover)
func step(_commands: Array) -> Array:
	tick += 1
	if tick == 3:
		add("late", 1, PROCESS_MODE_ALWAYS)
		add("early", 0, PROCESS_MODE_INHERIT)
		add("off", 0, PROCESS_MODE_DISABLED)
	events = []
	calls += previous.size()
	previous = events
	return events
var previous := []
var calls := 0
func snapshot() -> Dictionary: return {"tick": tick, "idle": get_meta("idle", 0), "calls": calls}
)";

TEST_F(Counting, PhysicsProcessRunsOnceATickOrNotAtAllAsDeclared) {
  EXPECT_THAT(record(kMovers, simulation("")), Exits(2, R"(does not say "process")"));
  for (const int rate : {0, 25, 60, 144}) {
    box.write("game/project.godot",
              "config_version=5\n[physics]\ncommon/physics_ticks_per_second=" +
                  std::to_string(rate == 0 ? 60 : rate) + "\n");
    ASSERT_THAT(
        record(kMovers, simulation(rate > 0 ? R"("process": true,)" : R"("process": false,)")),
        Exits(0, "2 scenarios"));
    TraceReader trace(box.path("references/v-002.jsonl.gz"));
    for (trace.next(); trace.next();) {
      Array events;
      if (rate > 0 && trace.tick().number >= 3) {
        for (const char* name : {"early", "late"}) {
          events.emplace_back(Array{name, 1.0 / rate});
        }
      }
      ASSERT_TRUE(same(trace.tick().events, events)) << to_json(trace.tick().events);
    }
    EXPECT_EQ(trace.state()["calls"].as_int(), rate > 0 ? 2 * 297 : 0);
    EXPECT_EQ(trace.state()["idle"].as_int(), 0);
  }
}

TEST_F(Counting, RulesInProcessAreNeverLeftUnrunInSilence) {
  const std::string adapter = R"(extends Node
var age := 0.0
func reset(_seed: int, _start: Variant) -> void: pass
func step(_commands: Array) -> Array: return []
func _process(delta: float) -> void: age += delta
)";
  for (const char* key : {"", R"("process": true,)"}) {
    EXPECT_THAT(record(adapter, simulation(key)), Exits(2, "changes the game in `_process`"));
  }
}

TEST_F(Counting, AnAutoloadsPhysicsProcessMustBeDeclaredToo) {
  box.write("game/project.godot", "config_version=5\n[autoload]\nClock=\"*res://clock.gd\"\n");
  box.write("game/clock.gd", "extends Node\nfunc _physics_process(_delta: float) -> void: pass\n");
  EXPECT_THAT(box.run("gdparity record"), Exits(2, "res://clock.gd has a `_physics_process`"));
  EXPECT_THAT(box.run("gdparity fuzz --cases 10"), Exits(2, R"(does not say "process")"));
}

}  // namespace
}  // namespace gdparity::test
