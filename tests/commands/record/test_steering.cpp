#include <algorithm>
#include <regex>

#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Steering, NoticesNineSlipsInTen) {
  const Sandbox box;
  box.copy("tests/commands/record/slips");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  const std::regex slip("\t(.*)  # (.*) => (.*)");
  std::ptrdiff_t planted = 0;
  for (const char* script : {"game/rules.gd", "game/unit.gd"}) {
    std::string wrong;
    std::string rest = box.read(script);
    for (std::smatch match; std::regex_search(rest, match, slip); ++planted) {
      std::string code = match[1];
      wrong += match.prefix().str() + '\t' +
               code.replace(code.find(match[2]), match[2].length(), match[3]);
      rest = match.suffix();
    }
    box.write(script, wrong + rest);
  }
  ASSERT_GE(planted, 40);
  const Outcome checked = box.run("gdparity record --check");
  const std::string text = checked.out + checked.err;
  std::smatch noticed;
  ASSERT_TRUE(std::regex_search(text, noticed, std::regex("not confirm (\\d+) references")))
      << text;
  EXPECT_GE(std::stoi(noticed[1]) * 10, planted * 9);
}

TEST(Steering, NoticesSlipsInPartsOfTextInProductsAndInWhatARareBranchDraws) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rules.gd", R"(static func starts(word: String) -> bool:
	return word.begins_with("fire_")
static func holds(word: String) -> bool:
	return "frost" in word
static func area(width: int, height: int) -> bool:
	return 3 * width * height - 5 >= 1213408
static func bump(from: Vector2i, to: Vector2i) -> bool:
	if from.x != 4321:
		return false
	return to == from + Vector2i([3, 5, 7, 11, 13, 17].pick_random(), 0)
)");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "domains": {
    "Side": {"type": "int", "min": 0, "max": 1000},
    "At": {"type": "Vector2i", "min": 0, "max": 100000}}, "probes": [
    {"name": "starts", "call": "res://rules.gd:starts", "inputs": {"word": "String"}},
    {"name": "holds", "call": "res://rules.gd:holds", "inputs": {"word": "String"}},
    {"name": "area", "call": "res://rules.gd:area", "inputs": {"width": "Side", "height": "Side"}},
    {"name": "bump", "call": "res://rules.gd:bump", "inputs": {"from": "At", "to": "At"}}]})");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  box.replace("game/rules.gd", "begins_with", "contains");
  box.replace("game/rules.gd", R"("frost" in word)",
              R"(word.begins_with("frost") or word.ends_with("frost"))");
  box.replace("game/rules.gd", ">=", ">");
  box.replace("game/rules.gd", "13,", "14,");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "not confirm 4 references"));
}

TEST(Steering, NoticesSlipsInLengthsInDefaultsAndInATableOfAnAutoload) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n[autoload]\nShop=\"*res://shop.gd\"\n");
  box.write("game/shop.gd", "extends Node\nvar prices := {str(7 * 1111): 30}\n");
  box.write("game/rules.gd", R"(static func is_long(items: Array) -> bool:
	return items.size() >= 613
static func fits(word: String) -> bool:
	return word.length() <= 487
static func can_pay(goods: Dictionary, cost: int) -> bool:
	return goods.get("gold", 4400) >= cost * 3 + 2
static func price(id: String) -> int:
	return Shop.prices.get(id, 0) * 2
)");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "domains": {
    "Sum": {"type": "int", "min": 0, "max": 100000}}, "probes": [
    {"name": "is_long", "call": "res://rules.gd:is_long", "cases": 20,
     "inputs": {"items": {"type": "Array", "of": "bool", "size": [0, 900]}}},
    {"name": "fits", "call": "res://rules.gd:fits", "cases": 20,
     "inputs": {"word": {"type": "String", "size": [0, 900]}}},
    {"name": "can_pay", "call": "res://rules.gd:can_pay", "cases": 20,
     "inputs": {"goods": {"optional": {"gold": "Sum"}}, "cost": "Sum"}},
    {"name": "price", "call": "res://rules.gd:price", "cases": 20, "inputs": {"id": "String"}}]})");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  box.replace("game/rules.gd", ">= 613", "> 613");
  box.replace("game/rules.gd", "<= 487", "< 487");
  box.replace("game/rules.gd", "4400", "4399");
  box.replace("game/rules.gd", "0) * 2", "0) * 3");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "not confirm 4 references"));
}

TEST(Steering, ReadsNoTableAgainWhoseKeyMayHaveTakenItAway) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rules.gd", R"(class Job:
	var pay := {"day": 1, "night": 2}
class Desk:
	var job: Job = Job.new()
	func finish(n: int) -> String:
		if n == 77123:
			job = null
			return "night"
		return "day"
	func wage(n: int) -> int:
		return job.pay[finish(n)]
static func wage(n: int) -> int:
	return Desk.new().wage(n * 3 + 2)
)");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [
    {"name": "wage", "call": "res://rules.gd:wage", "cases": 20,
     "inputs": {"n": {"type": "int", "min": 0, "max": 100000}}}]})");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  box.replace("game/rules.gd", R"("night": 2)", R"("night": 3)");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "wage"));
}

TEST(Steering, FindsACleanCaseForABranchThatNegativeNumbersMakeErr) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rules.gd", R"(static func hit(key: int, sizes: Array[int]) -> int:
	if key != 7431:
		return 0
	var all := []
	for size in sizes:
		all.resize(size)
	return key - 1
)");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [{"name": "hit",
    "call": "res://rules.gd:hit", "cases": 8, "inputs": {"key": "int",
    "sizes": {"type": "Array", "of": {"type": "int", "min": -100, "max": 100}, "size": 8}}}]})");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  box.replace("game/rules.gd", "key - 1", "key - 2");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "differs from its reference"));
}

TEST(Steering, RepeatsItselfKeepsStoredInputsAndNamesWhatADomainFences) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/tax.gd", R"(static func tax(gold: int) -> int:
	if gold == 7431:
		return 1
	if gold > 2000000:
		return 2
	return 0
)");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [{"name": "tax",
    "call": "res://tax.gd:tax", "cases": 40,
    "inputs": {"gold": {"type": "int", "min": 0, "max": 1000000}}}]})");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "out of reach at res://tax.gd:4"));
  const std::string first = box.read("references/tax.jsonl");
  EXPECT_THAT(first, HasSubstr("[7431]"));
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "40 cases"));
  EXPECT_EQ(box.read("references/tax.jsonl"), first);

  box.replace("game/tax.gd", "7431", "5555");
  box.replace("gdparity.json", "1000000", "9000");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  EXPECT_THAT(box.read("references/tax.jsonl"),
              AllOf(HasSubstr("[7431]"), HasSubstr("[5555]"), Not(HasSubstr("[1000000]"))));
}

TEST(Steering, KeepsTheSeedsOfStoredCasesWhenAnExampleIsAdded) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/dice.gd", "static func roll(bonus: int) -> int:\n\treturn randi() + bonus\n");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [{"name": "roll",
    "call": "res://dice.gd:roll", "cases": 20, "examples": [],
    "inputs": {"bonus": {"type": "int", "min": 0, "max": 9}}}]})");
  const auto cases = [&] {
    const std::string text = box.read_all("references/roll.jsonl");
    return text.substr(text.find('\n') + 1);
  };
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "20 cases"));
  const std::string first = cases();

  box.replace("gdparity.json", "[]", "[[50]]");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  const std::string second = cases();
  ASSERT_EQ(std::ranges::count(first, '\n'), 20);
  for (std::string_view lines = first; !lines.empty();) {
    EXPECT_THAT(second, HasSubstr(std::string(take_line(lines)) + '\n'));
  }
  // The search may add a few, but the generated ones are not there twice.
  EXPECT_LT(std::ranges::count(second, '\n'), 30);
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  EXPECT_EQ(cases(), second);
}

TEST(Steering, OpensALockCommandByCommandAndStoresWhatABotPlays) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/vault.gd", R"(const CODE := [3, 1, 4, 1, 5, 2]
var turned := 0
var state := "shut"

func reset(_seed: int, _start: Dictionary) -> void:
	pass

func step(commands: Array) -> Array:
	for dial: int in commands:
		if dial == 987:
			state = "picked"
		elif turned < CODE.size():
			turned = turned + 1 if dial == CODE[turned] else 0
			if turned == CODE.size():
				state = "open"
	return [state]

func bot(_random: RandomNumberGenerator) -> Array:
	return [987] if state == "shut" else []
)");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "simulations": [{"name": "vault",
    "adapter": "res://vault.gd", "commands": {"type": "int", "min": 0, "max": 9},
    "generate": [{"name": "idle", "count": 1, "ticks": 30}]}]})");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "the search added"));
  const std::string traces = "references/vault-steered-";
  const std::string first = box.read_all(traces);
  EXPECT_THAT(first, AllOf(HasSubstr("\"open\""), HasSubstr("\"picked\"")));
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  EXPECT_EQ(box.read_all(traces), first);
}

}  // namespace
}  // namespace gdparity::test
