#include "formats/dump.hpp"
#include "formats/project.hpp"
#include "manual.hpp"

namespace gdparity::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Probe& probe_named(const Project& project, const std::string& name) {
  return *std::ranges::find(project.subjects, name, &Subject::name)->probe();
}

std::vector<std::string> names_in(const Project& project) {
  std::vector<std::string> names;
  std::ranges::transform(project.subjects, std::back_inserter(names), &Subject::name);
  return names;
}

const Domain& part_named(const Domain& whole, const std::string& name) {
  return whole.parts.at(std::ranges::find(whole.names, name) - whole.names.begin());
}

/// A table's lines without their first and last cells.
std::string middle_columns(std::string_view table) {
  std::string kept;
  while (!table.empty()) {
    const std::string_view line = take_line(table);
    kept.append(line.substr(0, line.rfind('\t')).substr(line.find('\t') + 1)) += '\n';
  }
  return kept;
}

void expect_arguments(const Project& project) {
  const Probe& bonus = probe_named(project, "rules.bonus");
  EXPECT_EQ(bonus.inputs[0].values, (Array{2, 5}));
  EXPECT_EQ(bonus.inputs[1].gdscript_type(), "Vector2i");
  EXPECT_EQ(bonus.inputs[2].parts[0].gdscript_type(), "float");
  EXPECT_THAT(probe_named(project, "rules.wave").rests_on, ElementsAre("sin"));
  EXPECT_EQ(probe_named(project, "rules.roll").inputs[0].min_int, -100);
  EXPECT_EQ(probe_named(project, "rules.crashes_when_negative").inputs[0].min_int, 0);
}

void expect_objects(const Project& project) {
  const auto self_of = [&](const std::string& name) {
    return part_named(probe_named(project, name).state, "self");
  };
  EXPECT_EQ(self_of("tower.reaches").source.scene, "res://tower.tscn");
  const Domain weapon = part_named(self_of("tower.strike"), "weapon");
  EXPECT_THAT(weapon.source.files, ElementsAre("res://axe.tres"));
  EXPECT_EQ(part_named(weapon, "damage").max_int, 140);
  EXPECT_THAT(part_named(weapon, "kind").parts.at(0).values,
              testing::IsSupersetOf(Array{"magic", "blunt", "edged"}));
  EXPECT_THAT(probe_named(project, "rules.counts_calls").state.names,
              ElementsAre("res://rules.gd"));
}

TEST(Init, AccountsForEveryFunctionAndTheFirstRecordSucceeds) {
  const Sandbox box;
  box.copy("tests/commands/init/game", "game");
  box.write("game/broken.gd", "func oops(:\n");
  box.write("game/saver.gd", "static func save(n: int) -> bool:\n\treturn FileAccess.open(\"" +
                                 box.path("mark").generic_string() +
                                 "\", FileAccess.WRITE).store_8(n)\n");
  const auto before = box.digests("game");

  const Outcome outcome =
      box.run("MARK='" + box.path("mark").string() + "' gdparity init game --folder parity");
  ASSERT_THAT(outcome, Exits(0, "1  UI: left out unless you give --ui"));
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("res://broken.gd:1"), HasSubstr("1  RegEx")));
  EXPECT_FALSE(fs::exists(box.path("mark")));
  const Project project = read_project(box.path("parity"));
  ASSERT_THAT(
      names_in(project),
      testing::UnorderedElementsAre(
          "rules.bonus", "rules.roll", "rules.untyped", "rules.wave", "rules.sort",
          "rules.small_only", "rules.crashes_when_negative", "rules.größe", "rules.counts_calls",
          "rules.unseeded", "rules.age", "rules.hp_of", "rules.spawn", "rules.is_word",
          "rules.Dice.twice", "rules.constants", "same.twice", "same_2.zero", "same_2.twice",
          "tower.reaches", "tower.strike", "tower.held", "tower.is_aimed", "unit._init",
          "unit._ready", "unit.hurt", "unit.missing", "weapon.against"));
  expect_arguments(project);
  expect_objects(project);
  EXPECT_EQ(middle_columns(box.read("parity/left-out.tsv")),
            "function\treason\n"
            "of_an_add_on\tan add-on\n"
            "percent\tUI\n"
            "always_fails\traises errors\n"
            "writes\treads the clock, input or the machine\n"
            "runs_text\tcannot be guarded\n"
            "hour\treads the clock, input or the machine\n"
            "remembers\tdiffers in a second run\n"
            "apply\thas no inputs\n"
            "save\traises errors\n"
            "leave_mark\treads the clock, input or the machine\n");
  EXPECT_THAT(box.read("parity/left-out.tsv"), HasSubstr("res://hud.gd:4\tpercent"));
  EXPECT_THAT(box.run("cd parity && gdparity record"), Exits(0, "Recorded"));
  EXPECT_EQ(box.digests("game"), before);
}

TEST(Init, ProposesIndicesThatFitAndElementsOfTheStoredType) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rack.gd", R"(var names := {}
func swap(slot: int, name: String) -> int:
	var old = names.get(slot)
	if old:
		return 0
	names[slot] = name
	return 1
static func ratio(ratios: Array[float], gear: int) -> float:
	return ratios[gear - 1] if gear > 0 and gear <= ratios.size() else 0.0 - gear
)");
  ASSERT_THAT(box.run("gdparity init game"), Exits(0, "2 probes"));
  const Project project = read_project(box.path("gdparity.json"));
  const Domain& gear = probe_named(project, "rack.ratio").inputs[1];
  EXPECT_EQ(gear.parts.at(0).max_int, 100);
  EXPECT_EQ(gear.parts.at(1).max_int, 5);
  const Domain& self = part_named(probe_named(project, "rack.swap").state, "self");
  EXPECT_EQ(part_named(self, "names").parts.at(1).gdscript_type(), "String");
}

TEST(Init, TakesANodeFromItsSceneAndARayThatHitsNothing) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/cart.tscn", R"([gd_scene format=3]
[ext_resource type="Script" path="res://wheel.gd" id="1"]
[node name="Cart" type="RigidBody3D"]
position = Vector3(0, 1000.1, 0)
[node name="Wheel" type="RayCast3D" parent="."]
script = ExtResource("1")
[node name="Rim" type="Node3D" parent="Wheel"]
)");
  box.write("game/wheel.gd", R"(extends RayCast3D
@onready var rim = $Rim
func height() -> float:
	if is_colliding():
		return get_collision_point().y
	return global_position.y
func grip(load: float) -> float:
	return load * float(is_colliding())
func slope() -> float:
	if is_colliding():
		return 0.0
	else:
		return get_collision_normal().y
)");
  ASSERT_THAT(box.run("gdparity init game"), Exits(0, "1 probe"));
  EXPECT_EQ(middle_columns(box.read("left-out.tsv")),
            "function\treason\ngrip\tneeds physics\nslope\tneeds physics\n");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  // A port has no cart, so the place that a case gives must be the one that the wheel reads.
  box.replace("game/cart.tscn", "1000.1", "0");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(0, "same"));
  box.replace("game/wheel.gd", "global_position.y", "global_position.x");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "wheel.height"));
}

TEST(Init, ProposesNoProbeThatWouldMissAForceOrReadTheRealClock) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/gun.gd", R"(extends Node2D
signal tried
var shots := 0
func _init() -> void:
	tried.connect(func() -> void: shots += int(Time.get_ticks_msec() > 60000))
func trigger() -> void:
	shots += 1
	tried.emit()
static func launch(power: float):
	var bullet = RigidBody2D.new()
	bullet.apply_torque(power * 2)
	return bullet
func blast(power: float) -> void:
	shots += 1
	propagate_call("apply_torque", [power])
)");
  ASSERT_THAT(box.run("gdparity init game"), Exits(0, "2 probes"));
  EXPECT_THAT(box.read("left-out.tsv"), HasSubstr("applies a force through propagate_call"));
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  box.replace("game/gun.gd", "> 60000", "> 70000");
  box.replace("game/gun.gd", "* 2", "* 3");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "not confirm 2 references"));
}

TEST(Init, ProposesAMapThatAgreesWithItselfASecondActorAndNestedSavedData) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/actor.gd", R"(class Map:
	var width: int
	var height: int
	var costs: Array[int]
	var actors: Array[Actor]
class Actor:
	var map: Map
	var at: Vector2i
	func cost() -> int:
		return map.costs[at.y * map.width + at.x] + 1
	func meets() -> bool:
		return map.actors.any(func(other: Actor) -> bool: return other != self and other.at.x >= at.x)
static func weight(saved: Dictionary) -> int:
	var sum := 0
	for item in saved["items"]:
		sum += item["count"] * 3
	return sum
)");
  ASSERT_THAT(box.run("gdparity init game"), Exits(0, "3 probes"));
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "Recorded"));
  box.replace("game/actor.gd", "at.y * map", "at.y + map");
  box.replace("game/actor.gd", "other.at.x >= at.x", "other.at.x > at.x");
  box.replace("game/actor.gd", "* 3", "* 4");
  EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "not confirm 3 references"));
}

TEST(Init, GoesScriptByScriptAndKeepsWhatAPersonWrote) {
  const Sandbox box;
  box.copy("tests/commands/init/game", "game");
  ASSERT_THAT(box.run("gdparity init game --only a --only hud.gd"), Exits(0, "1 probe and"));
  box.replace("probes/same.json", R"("cases": 200)", R"("cases": 7)");
  box.write("left-out.tsv", box.read("left-out.tsv") + "Ask about the HUD.\n");
  const auto mine = [&] { return box.read("gdparity.json") + box.read("probes/same.json"); };
  const std::string before = mine();

  EXPECT_THAT(box.run("gdparity add 'nothing*'"), Exits(2, "no script fits \"nothing*\""));
  ASSERT_THAT(box.run("gdparity add '*/same.gd' res://hud.gd --ui"),
              Exits(0, "passed over 1 script"));
  EXPECT_THAT(names_in(read_project(box.path("gdparity.json"))),
              ElementsAre("hud.percent", "same.twice", "same_2.zero", "same_2.twice"));
  EXPECT_EQ(mine(), before);
  EXPECT_EQ(box.read("left-out.tsv"), "place\tfunction\treason\tdetail\nAsk about the HUD.\n");
}

TEST(Init, AScriptThatCrashesGodotCostsThatScript) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  const std::string twice = "static func twice(n: int) -> int:\n\treturn 2 * n\n";
  box.write("game/a.gd", "static var n := -1\nstatic var most := (1 << 63) / n\n" + twice);
  box.write("game/b.gd", twice);
  box.write("game/c.gd", twice);
  ASSERT_THAT(box.run("gdparity init game"), Exits(0, "without an error: res://a.gd"));
  EXPECT_THAT(names_in(read_project(box.path("gdparity.json"))), ElementsAre("b.twice", "c.twice"));
}

// Godot logs a missing resource only once, for whoever loads it first.
TEST(Init, AGameWithAMissingAssetIsRecordedAllTheSame) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/main.tscn", R"([gd_scene format=3]
[ext_resource type="Script" path="res://a.gd" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
)");
  box.write("game/noisy.gd", "static func _static_init() -> void:\n\tload(\"res://lost.ogg\")\n");
  for (const std::string name : {"a", "b"}) {
    box.write("game/" + name + ".gd",
              "extends Node\nconst Noisy := preload(\"noisy.gd\")\nconst N := 1\n");
  }
  box.write("game/c.gd", "const N := 1\n");
  EXPECT_THAT(box.run("gdparity init game --folder first && cd first && gdparity record"),
              Exits(0, "and 3 constants in"));

  box.write("game/project.godot",
            "config_version=5\n[application]\nrun/main_scene=\"res://main.tscn\"\n");
  EXPECT_THAT(box.run("gdparity init game --folder second && cd second && gdparity record"),
              testing::AllOf(Exits(0, "an error as it started"), Exits(0, "and 3 constants in")));
}

TEST(Init, LeavesOutWhatCannotBeSeenOrGuarded) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n[autoload]\nStats=\"*res://stats.gd\"\n");
  box.write("game/stats.gd", "extends Node\nvar hits := 0\nvar luck := randi()\n");
  box.write("game/hidden.scn", "RSCC");
  box.write("game/show.tscn", R"([gd_scene format=3]
[sub_resource type="Animation" id="1"]
tracks/0/keys = {"values": [{"args": ["http://localhost"], "method": &"request"}]}
[node name="Show" type="HTTPRequest"]
)");
  box.write("game/wired.tscn", R"([gd_scene format=3]
[node name="Wired" type="HTTPRequest"]
[connection signal="ready" from="." to="." method="request" binds=["http://localhost"]]
)");
  box.write("game/inline.tres", R"tres([gd_resource type="Resource" format=3]
[resource]
metadata/code = Object(GDScript,"script/source":"extends Node")
)tres");
  box.write("game/rules.gd", R"(var knot := []
func _init() -> void:
	knot.append_array([knot, knot])
func tied() -> int:
	return knot.size()
static func count(n: int) -> int:
	Engine.get_main_loop().root.get_node("Stats").hits = n
	return n
static func speak(n: int) -> int:
	TranslationServer.set_locale("th")
	return n
static func tagged(n: int) -> Dictionary:
	return {"@class": n}
static func spin(n: int) -> int:
	while n != 1000:
		n = n % 7
	return n
static func binary(n: int) -> int:
	return load("res://hidden.scn").get_state().get_node_count() + n
static func animated(n: int) -> int:
	return load("res://show.tscn").get_state().get_node_count() + n
static func wired(n: int) -> int:
	return load("res://wired.tscn").get_state().get_node_count() + n
static func inline(n: int) -> int:
	return load("res://inline.tres").get_meta_list().size() + n
)");
  ASSERT_THAT(box.run("gdparity init game && gdparity record"), Exits(0, "Recorded"));
  EXPECT_EQ(box.run("cut -f 2,3 left-out.tsv").out,
            "function\treason\n_init\traises errors\ntied\traises errors\nspeak\traises errors\n"
            "tagged\traises errors\nspin\ttoo slow\nbinary\tcannot be guarded\n"
            "animated\tcannot be guarded\nwired\tcannot be guarded\ninline\tcannot be guarded\n");
  EXPECT_THAT(box.read("left-out.tsv"), HasSubstr("rules.gd:4: self.knot contains itself"));
  DumpReader counted(box.path("references/rules.count.jsonl.gz"));
  Case first = counted.next().value();
  while (first.in.at(0) == Value(0)) {
    first = counted.next().value();
  }
  EXPECT_EQ(Value(first.changes)["Stats"]["hits"], first.in.at(0));
}

TEST(Record, GivesAProbeThatOthersDisturbAGodotOfItsOwn) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/talk.gd", R"(var n := 0
static func switch() -> bool:
	TranslationServer.set_locale("th")
	return true
func is_thai() -> bool:
	return TranslationServer.get_locale() == "th"
)");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [
    {"name": "a", "call": "res://talk.gd:switch", "cases": 1},
    {"name": "b", "call": "res://talk.gd:is_thai", "self": {}, "cases": 1}]})");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, "b: other probes changed its results"));
  EXPECT_EQ(DumpReader(box.path("references/b.jsonl")).next().value().out, Value(false));
}

class InitRefuses : public testing::Test {
 protected:
  InitRefuses() {
    box.write("game/project.godot", "config_version=5\n");
    box.write("game/rules.gd", "const LIMIT := 10\n");
  }

  void expect_refusal(const std::string& command, const std::string& message) const {
    const auto before = box.digests();
    EXPECT_THAT(box.run(command), Exits(2, message));
    EXPECT_EQ(box.digests(), before);
  }

  Sandbox box;
};

TEST_F(InitRefuses, ToOverwriteAFile) {
  box.write("port/driver.cpp", "mine");
  expect_refusal("gdparity init game", "port/driver.cpp: it is there already");
  EXPECT_EQ(box.read("port/driver.cpp"), "mine");
  box.write("other/port", "mine");
  expect_refusal("gdparity init game --folder other", "other/port: it is there already");
  box.write("started/gdparity.json", "{}");
  expect_refusal("gdparity init game --folder started", "there is a project here already");
  if (box.link("nowhere", "linked/gdparity.json")) {
    expect_refusal("gdparity init game --folder linked", "gdparity.json: it is there already");
  }
}

TEST_F(InitRefuses, ToRunNativeCodeOrCSharpUnasked) {
  box.write("game/Enemy.cs", "");
  expect_refusal("gdparity init game", "res://Enemy.cs, so it was not run");
  EXPECT_THAT(box.run("gdparity init game --run-unguarded"), Exits(0, "1 table"));
}

TEST_F(InitRefuses, ToWriteInTheGame) {
  expect_refusal("cd game && gdparity init .", "in the game's folder");
  expect_refusal("cd game && gdparity init", "--folder ../parity");
  if (box.link("game", "link")) {
    expect_refusal("gdparity init game/project.godot --folder link/new", "in the game's folder");
  }
}

TEST_F(InitRefuses, WhatIsNoGameForGodot4) {
  expect_refusal("gdparity init nowhere", "nowhere: this is no Godot project");
  expect_refusal("gdparity init", "Name the folder that holds project.godot");
  expect_refusal("gdparity innit game", "innit");
  box.write("game/rules.gd", "func oops(:\n");
  expect_refusal("gdparity init game", "no script compiles: res://rules.gd:1");
  box.write("game/project.godot", "config_version=4\r\n");
  expect_refusal("gdparity init game", "this is a project of Godot 3");
}

TEST_F(InitRefuses, AMissingOrOldGodotAndAnUnknownLanguage) {
  expect_refusal("gdparity init game --godot ./nothing", "there is no Godot at ./nothing");
  box.write_program("godot3", {"print=3.2.3.stable.custom_build", "exit=0"});
  expect_refusal("gdparity init game --godot ./godot3", "this is Godot 3.2.3");
  expect_refusal("gdparity init game --language rust", "Choose cpp or csharp");
}

}  // namespace
}  // namespace gdparity::test
