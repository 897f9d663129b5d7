#include <gmock/gmock.h>

#include <gdscript/analysis.hpp>

namespace gdparity::gdscript {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

const Texts kTexts{
    {"res://project.godot", "[autoload]\r\nWorld=\"*uid://w\"\r\nHud=\"*res://ui/hud.tscn\"\r\n"},
    {"res://world.gd.uid", "uid://w\n"},
    {"res://world.gd", R"(extends Node
var score := 0: set = keep
static var made := 0
func keep(value): score = value; print(Time.get_ticks_msec())
func size(): return multiplayer.get_peers().size()
)"},
    {"res://ui/hud.tscn", R"([gd_scene format=3]
[ext_resource type="Script" path="hud.gd" id="1"]
[node name="Hud" type="Label" groups=["a b"]]
text = "[node]
script = 3"
script = ExtResource("1")
[connection signal="died" from="Unit" to="." method="mourn"]
)"},
    {"res://ui/hud.gd", "extends Label\nfunc mourn(): $Skull.show()\n"},
    {"res://unit.gd", R"(class_name Unit extends CharacterBody2D
signal died
enum State {IDLE, ANGRY = 1 << 3, DEAD}
const WEAK := {"fire": 2, ice = 3}
class Item:
	var weight := randf()
var hp := 10
var state: State
var items: Array[Item] = []
@onready var ray = $Ray
func hurt(amount, kind):
	hp -= amount * 0.5
	if kind in WEAK and state != State.DEAD: react()
func react(): died.emit()
func loot(): items.append(Item.new()); position.x += sin(1.0)
func look(other): return ray.is_colliding() and other.size() > 0
func count(cards: Array[int]): return cards.size()
func later(): await call("count", [])
func spawn(crowd): add_child(Unit.new()); return crowd.size()
func _ready(): hp = 1
)"},
    {"res://boss.gd", R"(extends "unit.gd"
func react(): super(); World.score += 1; World.made = 2
static func reach(from, to): return from.distance_to(to)
static func drag(speed, delta): return speed - speed / 3 * delta
static func heal(who, slot, table, names): who.hp += table["heal"] + names[slot % 2]
static func twice(x): return x + x
static func caller(): return twice(Vector3.UP)
static func run(text): var made := Expression.new(); made.parse(text); Native.go()
)"},
    {"res://broken.gd", "\nfunc ("}};

class Analysed : public testing::Test {
 protected:
  std::vector<std::string> found(const std::string& id, Effect effect,
                                 Follow follow = Follow::kGuesses) const {
    std::vector<std::string> names;
    for (const Fact* fact : analysis.reach(*game.find_function(id), follow).all(effect)) {
      names.push_back(fact->name);
    }
    return names;
  }

  std::vector<std::string> parameters(const std::string& id) const {
    std::vector<std::string> types;
    for (const Node* parameter : game.find_function(id)->node->parameters()) {
      types.push_back(analysis.resolver().type_of(*parameter).text());
    }
    return types;
  }

  const Game game{kTexts};
  const Analysis analysis{game};
};

TEST_F(Analysed, LinksClassesScenesAndAutoloads) {
  const Class& boss = *game.find_class("res://boss.gd");
  EXPECT_EQ(boss.base, game.find_class("Unit"));
  EXPECT_TRUE(boss.extends("Node2D"));
  EXPECT_FALSE(boss.is_ui());
  EXPECT_TRUE(game.find_autoload("Hud")->script->is_ui());
  EXPECT_THAT(game.find_autoload("Hud")->script->scenes, ElementsAre("res://ui/hud.tscn"));
  EXPECT_EQ(game.find_autoload("World")->path, "res://world.gd");
  EXPECT_EQ(game.find_function("res://boss.gd:hurt")->id(), "res://unit.gd:hurt");
  using testing::Pair;
  EXPECT_THAT(boss.base->enums[0]->values,
              ElementsAre(Pair("IDLE", 0), Pair("ANGRY", 8), Pair("DEAD", 9)));
}

TEST_F(Analysed, FollowsOverridesSettersAndSignals) {
  EXPECT_THAT(found("Unit:hurt", Effect::kWritesField, Follow::kNothing), ElementsAre("hp"));
  // The boss writes the score of another object, and the setter its own.
  EXPECT_THAT(found("Unit:hurt", Effect::kWritesField),
              ElementsAre("hp", "score", "made", "score"));
  EXPECT_THAT(found("Unit:hurt", Effect::kReadsField), ElementsAre("hp", "state", "score"));
  EXPECT_THAT(found("Unit:hurt", Effect::kUsesAutoload), ElementsAre("World"));
  EXPECT_THAT(found("Unit:hurt", Effect::kEmits), ElementsAre("died"));
  EXPECT_THAT(found("Unit:hurt", Effect::kNeedsScene, Follow::kCalls), IsEmpty());
  EXPECT_THAT(found("Unit:hurt", Effect::kNeedsScene), ElementsAre("$Skull"));
  const Fact* clock = analysis.reach(*game.find_function("Unit:hurt")).first(Effect::kUnrepeatable);
  ASSERT_NE(clock, nullptr);
  EXPECT_EQ(clock->place().text() + ' ' + clock->name, "res://world.gd:4 Time.get_ticks_msec");
}

TEST_F(Analysed, KnowsWhatTheEngineDoes) {
  EXPECT_THAT(found("Unit:loot", Effect::kWritesField), ElementsAre("items"));
  EXPECT_THAT(found("Unit:loot", Effect::kWritesProperty), ElementsAre("position"));
  EXPECT_THAT(found("Unit:loot", Effect::kDraws), ElementsAre("randf"));
  EXPECT_THAT(found("Unit:loot", Effect::kCLibrary), ElementsAre("sin"));
  EXPECT_THAT(found("Unit:look", Effect::kNeedsScene), ElementsAre("ray"));
  EXPECT_THAT(found("Unit:look", Effect::kNeedsPhysics), ElementsAre("is_colliding"));
  EXPECT_THAT(found("Unit:later", Effect::kAwaits), ElementsAre("await"));
  EXPECT_THAT(found("Unit:later", Effect::kEngineCall), ElementsAre("Object.call", "Array.size"));
  EXPECT_THAT(found("Unit:count", Effect::kNeedsTree), IsEmpty());
}

TEST_F(Analysed, GoesAsFarAsItIsTold) {
  EXPECT_THAT(found("Unit:spawn", Effect::kWritesField, Follow::kCalls), IsEmpty());
  EXPECT_THAT(found("Unit:spawn", Effect::kWritesField, Follow::kHandlers), ElementsAre("hp"));
  EXPECT_THAT(found("Unit:spawn", Effect::kNeedsTree, Follow::kHandlers), IsEmpty());
  EXPECT_THAT(found("Unit:spawn", Effect::kNeedsTree), ElementsAre("multiplayer"));
}

TEST_F(Analysed, GivesLiteralsAndKeys) {
  std::vector<Constant> values;
  for (const Fact* fact :
       analysis.reach(*game.find_function("Unit:hurt")).all(Effect::kComparesWith)) {
    values.push_back(fact->value);
  }
  EXPECT_TRUE(values ==
              (std::vector<Constant>{std::string("fire"), std::string("ice"), std::int64_t{9}}));
  EXPECT_THAT(found("res://boss.gd:heal", Effect::kIndexesBy), ElementsAre("\"heal\""));
}

TEST_F(Analysed, InfersUntypedParameters) {
  EXPECT_THAT(parameters("Unit:hurt"), ElementsAre("float", "String"));
  EXPECT_THAT(parameters("res://boss.gd:reach"), ElementsAre("Vector2", "Vector2"));
  EXPECT_THAT(parameters("res://boss.gd:drag"), ElementsAre("float", "float"));
  EXPECT_THAT(parameters("res://boss.gd:heal"), ElementsAre("Unit", "int", "Dictionary", "Array"));
  EXPECT_THAT(parameters("res://boss.gd:twice"), ElementsAre("Vector3"));
}

TEST_F(Analysed, NamesWhatNoGuardSees) {
  std::vector<std::string> places;
  for (const Error& script : game.unreadable()) {
    places.push_back(script.place().text());
  }
  for (const Function& function : game.functions()) {
    for (const Fact* route : analysis.reach(function, Follow::kNothing).all(Effect::kUnguarded)) {
      places.push_back(route->place().text());
    }
  }
  EXPECT_THAT(places,
              UnorderedElementsAre("res://broken.gd:2", "res://boss.gd:8", "res://boss.gd:8"));
  EXPECT_EQ(found("res://boss.gd:run", Effect::kUnguarded).size(), 2);
}

}  // namespace
}  // namespace gdparity::gdscript
