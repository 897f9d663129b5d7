#include "base/process.hpp"
#include "runner/godot.hpp"
#include "support/sandbox.hpp"

#if __has_include(<linux/landlock.h>)
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace gdparity::test {
namespace {

Outcome record_rule(const Sandbox& box, const std::string& rule, const std::string& keys = "") {
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rule.gd", "static func f(x: bool) -> Variant:\n" + rule);
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", )" + keys + R"("probes": [
    {"name": "f", "call": "res://rule.gd:f", "inputs": {"x": "bool"}, "cases": 4}]})");
  return box.run("gdparity record");
}

TEST(GuardedCopy, StopsAWriteByItsLineAndNamesAScriptThatItCannotRead) {
  const Sandbox box;
  box.write("save", "mine");
  box.write("game/odd.gd", "\nfunc f(:\n");
  const Outcome outcome =
      record_rule(box, "\treturn FileAccess.open('" + box.path("save").generic_string() +
                           "', FileAccess.WRITE)\n");
  EXPECT_THAT(outcome, Exits(2, "res://rule.gd:2: FileAccess.open was stopped"));
  EXPECT_THAT(outcome, Exits(2, "res://odd.gd:2"));
  EXPECT_EQ(box.read("save"), "mine");
}

TEST(GuardedCopy, RefusesARecordingInWhichOneCaseMissesAFile) {
  const Sandbox box;
  box.write("hp.json", "60");
  const std::string rule =
      "\treturn FileAccess.get_file_as_string('res://../hp.json') if x else 1\n";
  EXPECT_THAT(record_rule(box, rule), Exits(2, "reads res://../hp.json"));
  EXPECT_THAT(record_rule(box, rule, R"("data": ["hp.json"], )"), Exits(0, "Recorded"));
}

TEST(GuardedCopy, KeepsTheSeedOfACaseThatMakesAGenerator) {
  const Sandbox box;
  ASSERT_THAT(record_rule(box, "\treturn [x, RandomNumberGenerator.new().randi()]\n"),
              Exits(0, "Recorded"));
  EXPECT_THAT(box.read_all("references/f.jsonl"), testing::HasSubstr("\"seed\":"));
}

TEST(GuardedCopy, AnAutoloadThatFreesItselfCostsOnlyTheScriptsThatNameIt) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n[autoload]\nGone=\"*res://gone.gd\"\n");
  box.write("game/gone.gd", "extends Node\nvar x := 1\nfunc _ready(): queue_free()\n");
  box.write("game/menu.gd", "static var opened := 0\nfunc f(): return Gone.x\n");
  box.write("game/unit.gd", "var hp := 1\nfunc f(x: int): hp = x\n");
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [
    {"name": "menu", "call": "res://menu.gd:f", "cases": 1},
    {"name": "unit", "call": "res://unit.gd:f", "inputs": {"x": "int"}, "cases": 4}]})");
  const Outcome outcome = box.run("gdparity record");
  EXPECT_THAT(outcome, Exits(2, "\"menu\""));
  EXPECT_THAT(outcome.err, testing::Not(testing::HasSubstr("\"unit\"")));
  EXPECT_THAT(box.run("gdparity record --filter unit"), Exits(0, "Recorded"));
  EXPECT_THAT(box.read("references/unit.jsonl"), testing::HasSubstr(R"("changes")"));
}

#if __has_include(<linux/landlock.h>)
class Confinement : public testing::Test {
  void SetUp() override {
    if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 2) {
      GTEST_SKIP() << "this kernel has no Landlock";
    }
  }
};

TEST_F(Confinement, IsGivenUpAloudAndOnlyForAGodotThatItStops) {
  const Sandbox box;
  const auto warning_for = [&](const std::string& step, bool is_confined) {
    box.write_program("godot", {"print=4.6.3.stable", step, "exit=0"});
    testing::internal::CaptureStderr();
    EXPECT_EQ(runner::find_godot(box.path("godot").string()).can_be_confined, is_confined);
    return testing::internal::GetCapturedStderr();
  };
  EXPECT_THAT(warning_for("append=" + box.path("log").string(), false),
              testing::HasSubstr("only the guards"));
  EXPECT_EQ(warning_for("exit=1", true), "");
}

TEST_F(Confinement, HoldsTheChildAndNotItsParent) {
  const Sandbox box;
  box.write("inside/file", "");
  box.write("save", "mine");
  Launch launch =
      shell_launch("echo a >inside/file; echo b >save; rm save; echo c >new", box.path());
  launch.confined_to = {box.path("inside")};
  Process(launch).wait(Seconds(60));
  EXPECT_EQ(box.read("inside/file"), "a\n");
  EXPECT_EQ(box.read("save"), "mine");
  EXPECT_FALSE(fs::exists(box.path("new")));
  EXPECT_NO_THROW(box.write("new", "ours"));
}
#endif

}  // namespace
}  // namespace gdparity::test
