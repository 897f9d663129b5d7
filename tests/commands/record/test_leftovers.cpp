#include "formats/dump.hpp"
#include "support/sandbox.hpp"

// What one case leaves behind, in its objects or in memory, must not show in another.
namespace gdparity::test {
namespace {

class Leftovers : public testing::Test {
 protected:
  Outcome record(const std::string& script, const std::string& keys,
                 const std::string& settings = "") {
    box.write("game/project.godot", "config_version=5\n" + settings);
    box.write("game/unit.gd", script);
    box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [{"name": "act",
      "call": "res://unit.gd:act", "cases": 8, )" +
                                   keys + "}]}");
    return box.run("gdparity record");
  }

  Sandbox box;
};

TEST_F(Leftovers, StateThatNoFieldShowsIsRefused) {
  EXPECT_THAT(record(R"(var next: Callable
func _init() -> void:
	var count := [0]
	next = func() -> int:
		count[0] += 1
		return count[0]
func act(n: int) -> int:
	return n + next.call()
)",
                     R"("self": {}, "inputs": {"n": {"type": "int", "min": 0, "max": 99}})"),
              Exits(2, "gave other results in a second run"));
}

TEST_F(Leftovers, AChangeOfASharedContainerIsAnErrorAndOfAnothersIsNot) {
  box.write("game/save.gd", "extends Node\nvar data := {\"wallet\": {\"gold\": 10}}\n");
  ASSERT_THAT(record(R"(var purse: Dictionary = Save.data.wallet
var own: Dictionary = Save.data.wallet.duplicate()
func act(is_shared: bool) -> int:
	var chosen := purse if is_shared else own
	chosen.gold -= 3
	return chosen.gold
)",
                     R"("self": {}, "inputs": {"is_shared": "bool"})",
                     "[autoload]\nSave=\"*res://save.gd\"\n"),
              Exits(0, "it changes self.purse, which shares a container with Save.data.wallet"));
  DumpReader dump(box.path("references/act.jsonl"));
  while (const std::optional<Case> each = dump.next()) {
    EXPECT_EQ(each->error.has_value(), each->in.at(0).as_bool());
  }
}

TEST_F(Leftovers, TheCheckSeesThatAFieldStartsOtherwise) {
  ASSERT_THAT(record("var prices := [100]\nfunc act(n: int) -> int:\n\treturn prices[0] + n\n",
                     R"("self": {}, "inputs": {"n": "int"})"),
              Exits(0, "Recorded"));
  EXPECT_THAT(box.run("gdparity record --check"), Exits(0, "agrees"));
  box.replace("game/unit.gd", "100", "999");
  EXPECT_THAT(box.run("gdparity record --check"),
              Exits(1, "self.prices started as [100], and now as [999]"));
}

TEST_F(Leftovers, ANodeThatLeavesTheRootIsAnErrorAndTheNextCaseHasItBack) {
  EXPECT_THAT(record(R"(extends Node
func act(leaves: bool) -> bool:
	if leaves:
		get_parent().remove_child(self)
	return is_inside_tree()
)",
                     R"("self": {"ready": true}, "inputs": {"leaves": "bool"})"),
              testing::AllOf(Exits(0, "unit.gd:2: it takes a node from the tree's root"),
                             Exits(0, "every result is true")));
}

TEST_F(Leftovers, ChildrenInANewOrderAreAnErrorAndTheNextCaseHasTheOld) {
  EXPECT_THAT(record(R"(extends Node
func _init() -> void:
	add_child(Node.new())
	add_child(Timer.new())
func act(rotates: bool) -> String:
	var first := get_child(0)
	if rotates:
		remove_child(first)
		add_child(first)
	return first.get_class()
)",
                     R"("self": {}, "inputs": {"rotates": "bool"})"),
              testing::AllOf(Exits(0, "it changes the order of the children of self"),
                             Exits(0, R"(every result is "Node")")));
}

TEST_F(Leftovers, ChildrenAreNotGivenToANodeThatWouldHearOfIt) {
  EXPECT_THAT(
      record(R"(extends Node
var heard := 0
func _notification(what: int) -> void:
	heard += int(what == NOTIFICATION_CHILD_ORDER_CHANGED)
func act() -> int:
	return get_child_count()
)",
             R"("self": {"fields": {"child_nodes": {"type": "Array", "of": {"class": "Node"}}}})"),
      Exits(2, "without running its `_notification`"));
}

TEST_F(Leftovers, OfProbesWithObjectsAndTheirLimitsTouchNoScenarioInTheCheckEither) {
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/unit.gd", R"(var hp := 0
func act(n: int) -> void:
	hp -= n
static func deep(n: int) -> int:
	return 0 if n == 0 else 1 + deep(n - 1)
)");
  box.write("game/sim.gd", R"(var sum := 0
func reset(_seed: int, _start: Variant) -> void:
	sum = 0
func step(_commands: Array) -> Array:
	sum += preload("unit.gd").deep(1010)
	return []
func snapshot() -> Dictionary:
	return {"sum": sum}
)");
  box.write("long.json", R"({"gdparity": 1, "scenarios": [{"name": "a", "seed": 1, "ticks": 3}]})");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [
    {"name": "act", "call": "res://unit.gd:act", "cases": 8, "self": {}, "inputs": {"n": "int"}}],
    "simulations": [{"name": "sim", "adapter": "res://sim.gd", "scenarios": ["long.json"]}]})");
  EXPECT_THAT(box.run("gdparity record && gdparity record --check"), Exits(0, "agrees"));
  box.replace("game/sim.gd", "1010", "1009");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, R"("a" differs)"));
}

TEST_F(Leftovers, AReadPastTheEndOfABufferIsAnError) {
  EXPECT_THAT(record(R"(static func act(bytes: PackedByteArray) -> float:
	var buffer := StreamPeerBuffer.new()
	buffer.data_array = bytes
	var number := buffer.get_float()
	return number
)",
                     R"("inputs": {"bytes": {"type": "PackedByteArray", "size": [0, 6]}})"),
              Exits(0, "unit.gd:4: StreamPeerBuffer.get_float reads past the end"));
}

TEST_F(Leftovers, ARecursionThroughTwoFunctionsThatBranchesIsAnError) {
  std::string bystanders;
  for (int number = 0; number < 1100; ++number) {
    bystanders += "func f" + std::to_string(number) + "() -> int:\n\treturn other()\n";
  }
  EXPECT_THAT(record(bystanders + R"(func act(is_endless: bool) -> int:
	return other() + other() if is_endless else 1
func other() -> int:
	return act(true)
)",
                     R"("self": {}, "inputs": {"is_endless": "bool"})"),
              testing::AllOf(Exits(0, "it recurses too deeply"), Exits(0, "every result is 1")));
}

TEST_F(Leftovers, AScriptThatNamesAnAutoloadWhichFreesItselfIsCompiledBeforeThat) {
  box.write("game/client.gd",
            "extends Node\nvar hovered := 0\nfunc _ready() -> void:\n\tqueue_free()\n");
  EXPECT_THAT(
      record(R"(static var had_client := is_instance_valid(Client)
func act(n: int) -> int:
	if is_instance_valid(Client):
		Client.hovered += 1
	return 7 if had_client and not is_instance_valid(Client) else n
)",
             R"("self": {}, "inputs": {"n": "int"})", "[autoload]\nClient=\"*res://client.gd\"\n"),
      Exits(0, "every result is 7"));
}

TEST_F(Leftovers, AStyleBoxIsNotAskedWhetherItIsInTheTree) {
  const Outcome outcome = record(R"(extends Label
var style := StyleBoxFlat.new()
func act(n: int) -> void:
	text = str(n)
)",
                                 R"("self": {"ready": true}, "inputs": {"n": "int"})");
  EXPECT_THAT(outcome, Exits(0, "Recorded 8 cases"));
  EXPECT_THAT(outcome.out + outcome.err, testing::Not(testing::HasSubstr("error")));
}

}  // namespace
}  // namespace gdparity::test
