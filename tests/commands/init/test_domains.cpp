#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

TEST(Proposals, GiveAParameterEachTypeThatItIsTestedForAndNestedLoopsSmallCounts) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rules.gd", R"(static func size_of(value: Variant) -> float:
	if value is Vector2:
		return value.x + 1
	if value is String:
		return value.length() + 2
	if value is Color:
		return value.r + 3
	return 0
static func cells(width: int, height: int) -> int:
	var count := 0
	for y in height:
		for x in range(width):
			count += x
	return count
)");
  ASSERT_THAT(box.run("gdparity init game && gdparity record"), Exits(0, "Recorded"));
  EXPECT_THAT(box.read("probes/rules.json"), testing::HasSubstr(R"("min": -2, "max": 12})"));
  for (const std::string sum : {"x + ", "() + ", "r + "}) {
    const std::string right = box.read("game/rules.gd");
    box.replace("game/rules.gd", sum, sum + "1");
    EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "rules.size_of")) << sum;
    box.write("game/rules.gd", right);
  }
}

TEST(Proposals, FillWhatTheGameFillsAsItIsPlayed) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n[autoload]\nSave=\"*res://save.gd\"\n");
  box.write("game/save.gd", R"(extends Node
var goods := {}
var odds = {3: 0.0, 1: 0.0}
var score := {1: {1: 0, 2: 0}, 2: {1: 0, 2: 0}}
func earn(id: String) -> void:
	goods[id] = goods.get(id, 0) + 1
	odds[1] = 0.5
	score[1][2] += 1
)");
  box.write("game/bonus.gd", "class_name Bonus\nextends Node\nvar flat := 0\n");
  box.write("game/rules.gd", R"(extends Node
var settings := {}
func configure(given: Dictionary) -> void:
	settings = given
func setting(name: String, otherwise: Variant) -> Variant:
	return settings.get(name, otherwise)
func total() -> int:
	var sum := 0
	for bonus: Bonus in get_children():
		sum += bonus.flat * 11
	return sum
func wealth() -> int:
	return Save.goods.get("gold", 12) * 13 + Save.goods.get("gem", 0)
func pick(roll: float) -> int:
	for kind: int in Save.odds:
		if Save.odds[kind] > roll + 14:
			return kind + int(Save.odds[kind] > 0) * 15
	return 0
func speed() -> float:
	return setting("speed", 1.5) * (16 if setting("is_fast", false) else 1)
func hours(seconds: int) -> int:
	return seconds / 3600
func lead() -> int:
	return Save.score[1][2] * 17
var hp := 10
func hurt(amount: int) -> void:
	hp -= amount * 18
	if hp > 0:
		return
	set_deferred("process_mode", PROCESS_MODE_DISABLED)
func lunge(target: Node2D) -> void:
	if target == null:
		return
	create_tween().tween_property(target, "rotation", 1.0, 0.5)
)");
  box.write("game/rules_of_pile.gd", R"(extends Node
func drop() -> void:
	if get_child_count() > 0:
		remove_child(get_child(0))
)");
  ASSERT_THAT(box.run("gdparity init game --only 'rules*.gd' && gdparity record"),
              Exits(0, "Recorded"));
  EXPECT_THAT(box.read("left-out.tsv"), testing::HasSubstr("lunge\tacts in a later frame"));
  const std::string right = box.read("game/rules.gd");
  for (const auto& [probe, text, slip] : {std::array{"total", "* 11", "* 12"},
                                          {"wealth", ", 12)", ", 13)"},
                                          {"wealth", "+ Save", "- Save"},
                                          {"pick", "* 15", "* 16"},
                                          {"speed", "(16", "(17"},
                                          {"speed", "1.5", "2.5"},
                                          {"lead", "* 17", "* 18"},
                                          {"hurt", "amount * 18", "amount * 19"},
                                          {"hours", "3600", "3601"}}) {
    box.replace("game/rules.gd", text, slip);
    EXPECT_THAT(box.run("gdparity record --check"), Exits(1, std::string("rules.") + probe))
        << text;
    box.write("game/rules.gd", right);
  }
  box.replace("game/rules_of_pile.gd", "get_child(0)", "get_child(-1)");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "rules_of_pile.drop"));
}

}  // namespace
}  // namespace gdparity::test
