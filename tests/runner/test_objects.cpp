#include <algorithm>

#include "gdparity/protocol/value_json.hpp"
#include "runner/original.hpp"
#include "support/sandbox.hpp"

namespace gdparity::runner {
namespace {

using testing::HasSubstr;

class GodotObjects : public testing::Test {
 protected:
  GodotObjects() {
    box_.copy("tests/runner/objects");
    test::need_godot();
    test::set_variable("XDG_CACHE_HOME", box_.path("cache").string());
    project_ = read_project(box_.path());
    session_ = original_.emplace(find_godot(""), project_, 0).session();
  }

  /// The answer as a port would spell it, with ' for ". The same case must then give it again.
  std::string call(const std::string& probe, const std::string& state,
                   const std::string& in = "[]") {
    const Query query{.name = probe, .in = with_quotes(in), .state = with_quotes(state)};
    std::vector<std::string> answers;
    const auto take = [&](const Query& /*query*/, const Reply& reply) {
      write_answer_body(answers.emplace_back(), reply.answer());
      std::ranges::replace(answers.back(), '"', '\'');
      return Next::kGoOn;
    };
    const std::vector<Query> twice(2, query);
    session_->call_each(each_of(twice), take, Blame::kCulprit);
    EXPECT_EQ(answers.at(0), answers.at(1));
    return answers[0].substr(1, answers[0].size() - 2);
  }

  Domain self_of(const std::string& probe) {
    const Subject& subject = *std::ranges::find(project_.subjects, probe, &Subject::name);
    return original_->completed(*session_, subject).state.parts.at(0);
  }

  static std::string with_quotes(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
  }

  static const Domain& field(const Domain& object, const std::string& name) {
    return object.parts.at(std::ranges::find(object.names, name) - object.names.begin());
  }

  test::Sandbox box_;
  Project project_;
  std::optional<Original> original_;
  std::unique_ptr<Session> session_;
};

TEST_F(GodotObjects, AreBuiltWithoutSettersAndEveryChangeIsToldAndUndone) {
  EXPECT_EQ(call("hit", "{'self':{'@class':'Unit','hp':50}}", "[60]"),
            "'state':{'self':{'@class':'Unit','hp':-10},"
            "'Stats':{'@class':'res://stats.gd','hits':1,'lines':['hit']}},"
            "'signals':[['self.hurt',60],['Stats.died',{'@ref':'self'}]],'out':-10");
  EXPECT_THAT(
      call("hit", "{'self':{'@class':'Unit'},'Stats':{'@class':'','hits':4,'lines':['a']}}", "[1]"),
      HasSubstr("'hp':9},'Stats':{'@class':'res://stats.gd','hits':5,'lines':['a','hit']}"));
  EXPECT_EQ(call("sharpen", "{'self':{'@class':'Unit'}}"),
            "'state':{'self':{'@class':'Unit','target':{'@ref':'self'},"
            "'weapon':{'@class':'Weapon','@path':'res://axe.tres','damage':8}}},'out':8");
  EXPECT_EQ(call("count", "{'self':{'@class':'Unit','mana':5},'Unit':{'@class':'Unit','made':1}}"),
            "'state':{'self':{'@class':'Unit','mana':11},'Unit':{'@class':'Unit','made':102}},"
            "'out':102");
  EXPECT_THAT(call("subscribe", "{'self':{'@class':'Unit','hp':5}}"),
              HasSubstr("it changes what `hurt` is connected to"));
  EXPECT_EQ(call("duel", "", "[{'@ref':'1'},{'@class':'Unit','hp':3,'target':{'@ref':'1'}}]"),
            "'args':[{'@class':'Unit','hp':2,'target':{'@ref':'0'}},{'@ref':'0'}],'out':true");
  EXPECT_THAT(call("add", "{'self':{'@class':'Unit.Coin','worth':1}}",
                   "[[{'@class':'Unit.Coin','worth':2}],[3]]"),
              HasSubstr("'out':{'@class':'Unit.Coin','worth':12}"));
  EXPECT_EQ(call("crowd", "", "[1]"), "'out':[{'@class':'Unit.Coin','worth':0}]");

  const std::string walker = "{'self':{'@class':'res://walker.gd','speed':2}}";
  EXPECT_THAT(call("walk", walker, "[1]"),
              HasSubstr("'shadow':{'@class':'Node2D','visible':false}"));
  EXPECT_THAT(call("walk", walker, "[2]"), HasSubstr("'queued_for_deletion':true"));
  EXPECT_THAT(call("walk", walker, "[3]"), HasSubstr("res://walker.gd:12: it frees self.shadow"));
  EXPECT_THAT(call("walk", walker, "[4]"), HasSubstr("'groups':['tired'],'metadata':{'steps':1},"
                                                     "'added_children':[{'@class':'Node'}]"));
  EXPECT_EQ(call("walk", walker, "[0]"),
            "'state':{'self':{'@class':'res://walker.gd','speed':'f64:4000000000000000',"
            "'position':{'$Vector2':['f32:40000000','f32:00000000']}}},"
            "'out':'f64:4000000000000000'");

  const std::string unit = "{'self':{'@class':'Unit'}}";
  EXPECT_THAT(call("wait", unit), HasSubstr("res://unit.gd:80: it awaits"));
  EXPECT_THAT(call("lambda", unit), HasSubstr("res://unit.gd:83: out is a Callable"));
  EXPECT_THAT(call("crowd", "", "[10001]"), HasSubstr("limit of 10000 objects"));
  EXPECT_THAT(call("lambda", "{'self':{'@class':'Unit','hp':1.5}}"), HasSubstr("takes int"));
  EXPECT_THAT(call("lambda", "{'self':{'@class':'Unit','pH':1}}"), HasSubstr("no field `pH`"));
  EXPECT_THAT(call("lambda", "{'self':{'@class':'Unit','target':{'@class':'Weapon'}}}"),
              HasSubstr("cannot hold"));

  const Domain plain = self_of("hit");
  EXPECT_THAT(plain.names, testing::ElementsAre("@class", "hp", "mana", "target", "rng"));
  EXPECT_EQ(field(field(plain, "rng"), "state").kind, Domain::Kind::kInt);
  EXPECT_EQ(field(field(self_of("sharpen"), "weapon").parts.at(0), "damage").values, Array{7});
  EXPECT_EQ(field(self_of("add"), "worth").values, Array{8});
  EXPECT_EQ(field(self_of("walk"), "level").values, Array{6});
}

TEST_F(GodotObjects, HaveTheChildrenThatACaseGivesThem) {
  const std::string herd = "{'self':{'@class':'res://herd.gd','arrivals':0,'child_nodes':[";
  const std::string two =
      herd + "{'@class':'res://walker.gd','speed':4},{'@class':'res://walker.gd','speed':2}]}}";
  const std::string first = "{'@class':'res://walker.gd','speed':'f64:4010000000000000'}";
  const std::string second = "{'@class':'res://walker.gd','speed':'f64:4000000000000000'}";
  const std::string both_stay = "'state':" + herd + first + ',' + second + "]}},'out':42";
  for (const std::string probe : {"drive", "drive_in_tree"}) {
    EXPECT_EQ(call(probe, two, "[0]"), both_stay);
    EXPECT_THAT(call(probe, two, "[1]"), HasSubstr("'speed':'f64:401c000000000000'}]"));
    EXPECT_THAT(call(probe, two, "[2]"), HasSubstr("'arrivals':1,'child_nodes':[" + second + "]}"));
    EXPECT_THAT(call(probe, two, "[3]"),
                HasSubstr(second + "],'added_children':[{'@class':'Node'}]"));
    EXPECT_THAT(call(probe, two, "[4]"), HasSubstr("changes the order of the children of self"));
    EXPECT_THAT(call(probe, herd + "]}}", "[0]"), HasSubstr("'out':0"));
  }
  EXPECT_THAT(call("drive", herd + "{'@ref':'self'}]}}", "[0]"), HasSubstr("has another place"));
  EXPECT_THAT(call("drive", herd + "{'@class':'Weapon'}]}}", "[0]"), HasSubstr("no Node"));
  EXPECT_THAT(call("walk", "{'self':{'@class':'res://walker.gd','child_nodes':[]}}", "[0]"),
              HasSubstr("self.child_nodes would not be all its children"));
  EXPECT_THAT(call("walk", "{'self':{'@class':'res://walker.gd'}}", "[5]"),
              HasSubstr("'added_children':[{'@class':'Node'}],'removed_children':1"));
}

TEST_F(GodotObjects, LeaveNoEffectUntold) {
  const auto plan = [&](int way) {
    return call("plan", "{'self':{'@class':'res://planner.gd'}}", "[" + std::to_string(way) + "]");
  };
  EXPECT_THAT(plan(0), HasSubstr("planner.gd:25: `add_point` changes the inside of an engine's"));
  EXPECT_THAT(plan(1), HasSubstr("planner.gd:26: `set_value` changes the inside"));
  EXPECT_THAT(plan(2), HasSubstr("planner.gd:27: `call_deferred` acts after the call"));
  EXPECT_THAT(plan(3), HasSubstr("planner.gd:28: `set_deferred` acts after the call"));
  EXPECT_THAT(plan(4), HasSubstr("planner.gd:30: `create_tween` acts after the call"));
  EXPECT_THAT(plan(5), HasSubstr("planner.gd:32: Engine.time_scale changes the engine as a whole"));
  EXPECT_THAT(plan(10), HasSubstr("planner.gd:41: `set_process` changes the inside"));
  EXPECT_THAT(plan(11), HasSubstr("planner.gd:42: `name` changes the inside"));
  EXPECT_THAT(plan(12), HasSubstr("planner.gd:43: FileAccess.open changes a file"));
  EXPECT_THAT(plan(13), HasSubstr("planner.gd:45: `add_point` changes the inside"));
  EXPECT_THAT(plan(14), HasSubstr("planner.gd:47: TranslationServer.set_locale changes the"));
  EXPECT_THAT(plan(15), HasSubstr("planner.gd:22: out has the key `@ref`"));
  EXPECT_THAT(plan(16), HasSubstr("planner.gd:51: Assertion failed: its loops run too long"));
  EXPECT_THAT(plan(18), HasSubstr("it recurses too deeply"));
  EXPECT_THAT(plan(19), HasSubstr("'out':900"));
  EXPECT_THAT(plan(17), HasSubstr("'out':'f64:0000000000000000'"));
  EXPECT_THAT(plan(9), HasSubstr("planner.gd:40: `paused` acts after the call"));
  EXPECT_THAT(plan(6), HasSubstr("'out':{'@class':'FastNoiseLite','seed':6}"));
  EXPECT_THAT(plan(7), HasSubstr("'out':1"));
  EXPECT_THAT(call("plan",
                   "{'self':{'@class':'res://planner.gd','cost':3},"
                   "'res://planner.gd':{'@class':'res://planner.gd','era':40,'turn':500}}",
                   "[8]"),
              HasSubstr("'out':542"));
}

TEST_F(GodotObjects, ShowAChangeThatNoFieldsNameGivesAway) {
  const auto meddle = [&](int way) {
    return call("meddle", "{'self':{'@class':'res://meddler.gd'}}",
                "[" + std::to_string(way) + "]");
  };
  EXPECT_THAT(meddle(0), HasSubstr("'hits':3"));
  EXPECT_THAT(meddle(1), HasSubstr("'hits':4"));
  EXPECT_THAT(meddle(2), HasSubstr("'lines':['x']"));
  EXPECT_THAT(meddle(3), HasSubstr("'lines':['x']"));
  EXPECT_THAT(meddle(4), HasSubstr("'hits':5"));
  EXPECT_THAT(meddle(5), HasSubstr("'visible':false"));
  EXPECT_THAT(meddle(6), HasSubstr("'rotation':'f64:3ff0000000000000'"));
  EXPECT_THAT(meddle(8), HasSubstr("4999,'x']"));
  EXPECT_THAT(meddle(9), HasSubstr("4999,'x']"));
  // The second of these cases finds the child too, in a new Godot.
  EXPECT_THAT(meddle(7), HasSubstr("meddler.gd:14: it frees Stats.$0"));
}

TEST_F(GodotObjects, TellTheForcesOfTheCallAloneInOrder) {
  const auto push = [&](const char* way) {
    return call("push", "{'self':{'@class':'res://raft.gd'}}", way);
  };
  EXPECT_THAT(push("[1]"),
              testing::ContainsRegex(
                  R"('applied_forces':\[\['apply_torque',\{'\$Vector3':.*'apply_impulse')"));
  EXPECT_THAT(push("[0]"), testing::Not(HasSubstr("applied_forces")));
  EXPECT_THAT(push("[2]"),
              HasSubstr("'tow':{'@class':'RigidBody3D','applied_forces':[['apply_central_force',"));
  EXPECT_THAT(push("[3]"), HasSubstr("'applied_forces':[]"));
  EXPECT_THAT(push("[4]"), HasSubstr("'applied_forces':[['apply_torque','f64:3ff0000000000000']]"));
  EXPECT_THAT(push("[5]"),
              HasSubstr("a force to a new RigidBody2D, which its result does not show"));
  EXPECT_THAT(push("[6]"), HasSubstr("'applied_forces':[['apply_torque','f64:3ff0000000000000']]"));
  EXPECT_THAT(push("[7]"), HasSubstr("which its result does not show"));
}

TEST_F(GodotObjects, GetTheirTimeFromACaseThatHasIt) {
  const std::string time =
      "{'Time':{'@class':'Time','ticks_msec':1,'ticks_usec':20,'unix_time_from_system':300}}";
  EXPECT_THAT(call("is_late", time, "[320]"), HasSubstr("'out':true"));
  EXPECT_THAT(call("is_late", time, "[321]"), HasSubstr("'out':false"));
  EXPECT_THAT(call("stamp", time), HasSubstr("'out':[2,'Time.get_ticks_msec()']"));
  EXPECT_THAT(call("is_late", "{}", "[1000000000]"), HasSubstr("'out':true"));
}

TEST_F(GodotObjects, AreTheStateOfAnAdapterWithoutASnapshot) {
  const Answer start = session_->ask(Operation::kReset, "bank", Array{Dictionary{}}, 5);
  ASSERT_EQ(start.error, std::nullopt);
  EXPECT_EQ(start.out["rng"]["seed"], Value(5 + 0x9E3779B97F4A7C15));
  const Value first = session_->ask(Operation::kStep, "").out;
  const Value second = session_->ask(Operation::kStep, "").out;
  EXPECT_EQ(to_json(second["newest"]), R"({"@ref":"out.coins.1"})");

  session_->ask(Operation::kReset, "bank", Array{Dictionary{}}, 6);
  EXPECT_EQ(to_json(session_->ask(Operation::kRestore, "", Array{first}).out), to_json(first));
  EXPECT_EQ(to_json(session_->ask(Operation::kStep, "").out), to_json(second));
}

}  // namespace
}  // namespace gdparity::runner
