#include "tiny_project.hpp"

namespace gdparity::test {
namespace {

using Gate = TinyProject;

TEST_F(Gate, AReferenceEditedToSuitThePortEarnsNothing) {
  box.replace("references/rules.jsonl", "7777", "7778");
  EXPECT_THAT(verify(), Exits(1, "was edited"));
  EXPECT_EQ(count("rules", Status::kNotRun), 4U);
  EXPECT_THAT(tool("", "gate known --add --reason x"), Exits(2, "the gate is broken"));
  ASSERT_EQ(tool("", "gate exclude rules --reason x").exit, 0);
  EXPECT_THAT(verify(), Exits(1, "was edited"));
}

TEST_F(Gate, ADeletedReferenceStaysInTheCount) {
  fs::remove(box.path("references/math.damage.jsonl.gz"));
  EXPECT_THAT(verify(), Exits(1, "is missing"));
  EXPECT_EQ(count("math.damage", Status::kNotRun), 302U);
}

TEST_F(Gate, AReferenceAddedByHandBreaksIt) {
  box.write("references/mine.jsonl", box.read("references/rules.jsonl"));
  EXPECT_THAT(verify(), Exits(1, "mine.jsonl"));
}

TEST_F(Gate, AProbeCannotVanishFromTheProjectOrTheLock) {
  box.replace("gdparity.json", "math.roll", "math.dice");
  EXPECT_THAT(verify(), Exits(1, "does not declare: math.roll"));
  EXPECT_EQ(count("math.dice", Status::kNotRun), 40U);
  fs::remove(box.path("references/gdparity.lock"));
  EXPECT_EQ(verify().exit, 1);
  EXPECT_EQ(run.counts()[Status::kPassed], 0U);
}

TEST_F(Gate, AChangedScriptMakesItStaleWhileTheGameIsAtHand) {
  box.replace("game/rules.gd", "roundi", "floori");
  EXPECT_THAT(verify(), Exits(1, "res://rules.gd"));
  EXPECT_EQ(run.counts()[Status::kPassed], 0U);
  fs::remove_all(box.path("game"));
  EXPECT_THAT(verify(), Exits(0, "there is no game at game"));
}

TEST_F(Gate, RecordingAPartLeavesTheRestStale) {
  box.write("game/new.gd", "const A := 1\n");
  EXPECT_THAT(verify(), Exits(1, "res://new.gd"));
  ASSERT_THAT(tool("", "record --filter rules"), Exits(0, "4 constants"));
  EXPECT_THAT(verify(), Exits(1, "an older game"));
  EXPECT_EQ(run.counts()[Status::kPassed], 4U);
}

TEST_F(Gate, ChangedInputsMakeItStaleAndLayoutDoesNot) {
  for (const auto& [name, digest] : box.digests()) {
    if (!digest.empty() && !name.ends_with(".gz")) {
      box.write(name, with_carriage_returns(box.read(name)));
    }
  }
  box.replace("gdparity.json", "\"cases\": 40,", "\"note\": \"dice\", /* many */ \"cases\":  40,");
  EXPECT_THAT(verify(), Exits(0, "PASS"));
  box.replace("gdparity.json", "\"max\": 6", "\"max\": 8");
  box.replace("scenarios.json", "\"seed\": 42", "\"seed\": 43");
  EXPECT_THAT(verify(), Exits(1, "is stale"));
  EXPECT_EQ(failing(), "math.roll dig-a");
}

TEST_F(Gate, LooseningARuleNeedsANewRecording) {
  box.replace("gdparity.json", "\"math.share\",", "\"math.share\", \"numbers_by_value\": true,");
  box.replace("gdparity.json", "\"walker\",", "\"walker\", \"ignore_order\": true,");
  EXPECT_THAT(verify("as-float"), Exits(1, "is stale"));
  EXPECT_EQ(failing(), "math.share walk-a walk-b walk-c dig-a dig-b");
  ASSERT_EQ(tool("", "record").exit, 0);
  EXPECT_EQ(verify("as-float").exit, 0);
  EXPECT_THAT(item("math.share").notes, testing::Contains(testing::HasSubstr("by value")));
}

TEST_F(Gate, ALockCannotNameAFileOutsideItsFolder) {
  box.replace("references/gdparity.lock", "\"rules.jsonl\"", "\"../gdparity.json\"");
  EXPECT_THAT(tool("", "verify"), Exits(2, "gdparity.lock:"));
  EXPECT_EQ(tool("", "record").exit, 2);
  EXPECT_TRUE(fs::exists(box.path("gdparity.json")));
}

TEST_F(Gate, KnownFailuresAreARatchet) {
  EXPECT_THAT(tool("one-off", "gate known math.damage"), Exits(2, "--add"));
  EXPECT_THAT(tool("one-off", "gate known --add math.damage --reason ' '"), Exits(2, "reason"));
  ASSERT_EQ(tool("one-off", "gate known --add math.damage --reason later").exit, 0);
  EXPECT_THAT(verify("one-off"), Exits(0, "later"));
  EXPECT_EQ(run.verdict, Verdict::kKnownFailures);

  EXPECT_THAT(verify("one-off even"), Exits(1, "got worse"));
  EXPECT_THAT(verify("one-off no-push"), Exits(1, "math.push"));
  EXPECT_THAT(verify(), Exits(1, "no longer fails"));
  EXPECT_EQ(verify("", "--filter 'walk-*'").exit, 3);

  const std::string listed = box.read("gdparity.gate.json");
  EXPECT_THAT(tool("one-off even no-push", "gate known"), Exits(0, "left math.push alone"));
  EXPECT_EQ(box.read("gdparity.gate.json"), listed);
  EXPECT_THAT(tool("", "gate known"), Exits(0, "removed math.damage"));
  EXPECT_EQ(verify().exit, 0);
  EXPECT_EQ(verify("one-off").exit, 1);
}

TEST_F(Gate, OneCaseMoreIsWorse) {
  ASSERT_EQ(tool("even", "gate known --add --reason later").exit, 0);
  EXPECT_THAT(verify("even one-off"), Exits(1, "got worse"));
}

TEST_F(Gate, AGlobCoversOnlyWhatFailedAndAsFarAsItDid) {
  ASSERT_EQ(tool("no-simulation", "gate known --add --reason 'not ported'").exit, 0);
  EXPECT_EQ(verify("no-simulation").exit, 0);
  EXPECT_EQ(verify("no-simulation even").exit, 1);
  EXPECT_THAT(tool("narrow-late", "gate known"), Exits(0, "tightened walk-a from 21 to 14"));
  EXPECT_EQ(verify("narrow-late").exit, 0);
  EXPECT_THAT(verify("narrow"), Exits(1, "got worse"));
  EXPECT_EQ(verify("narrow-late rich").exit, 1);
}

TEST_F(Gate, ANameThatMatchesNothingBreaksIt) {
  for (const std::string list : {R"("known": [{"name": "gone", "reason": "x", "failing": 1}])",
                                 R"("excluded": [{"name": "gone*", "reason": "x"}])",
                                 R"("libm": [{"name": "gone", "reason": "x"}])"}) {
    box.write("gdparity.gate.json", "{\"gdparity\": 1,\n" + list + "}");
    EXPECT_THAT(verify(), Exits(1, "gdparity.gate.json:2"));
    EXPECT_EQ(verify("", "--filter math").exit, 3);
  }
  box.write("gdparity.gate.json",
            R"({"gdparity": 1, "excluded": [{"name": "rules", "reason": ""}]})");
  EXPECT_THAT(tool("", "verify"), Exits(2, "no reason"));
}

TEST_F(Gate, ExcludingEverythingIsNoPass) {
  EXPECT_THAT(tool("", "gate exclude '*'"), Exits(2, "reason"));
  ASSERT_EQ(tool("", "gate exclude '*' --reason all").exit, 0);
  EXPECT_EQ(verify().exit, 1);
  ASSERT_EQ(tool("", "gate exclude --remove '*'").exit, 0);
  ASSERT_EQ(tool("", "gate exclude rules.PORT --reason 'the server has its own'").exit, 0);
  verify("constants");
  EXPECT_EQ(count("rules", Status::kExcluded), 1U);
  EXPECT_EQ(count("rules", Status::kFailed), 2U);
}

TEST_F(Gate, ARuleChangedOnPurposeIsForkedAndTheOriginalsStay) {
  const auto traces = [&] {
    return std::pair(box.digests("references/dig-"), box.digests("references/walk-"));
  };
  const auto before = traces();
  EXPECT_THAT(tool("", "gate fork 'dig-*' --reason richer"), Exits(2, "nothing to fork"));
  EXPECT_THAT(tool("late crash", "gate fork walk-b --reason x"), Exits(2, "cannot be forked"));
  EXPECT_EQ(tool("rich", "gate fork walker --reason 'more gold'").out,
            "forked dig-a\nforked dig-b\n");
  ASSERT_EQ(tool("", "gate exclude walk-c --reason idle").exit, 0);
  EXPECT_THAT(verify("rich"), Exits(0, "5 = 2 passed + 2 forked + 1 excluded"));
  EXPECT_EQ(item("dig-a").reason, "more gold");
  EXPECT_EQ(traces(), before);

  for (const std::string other_rule : {"", "richer"}) {
    EXPECT_EQ(verify(other_rule).exit, 1);
    EXPECT_EQ(failing(), "dig-a dig-b");
  }
  fs::copy_file(box.path("references/dig-a.jsonl.gz"), box.path("references/forks/dig-a.jsonl.gz"),
                fs::copy_options::overwrite_existing);
  EXPECT_THAT(verify("rich"), Exits(1, "was edited"));
  ASSERT_EQ(tool("", "gate fork --remove 'dig-*'").exit, 0);
  EXPECT_EQ(verify().exit, 0);
}

TEST_F(Gate, AForkedFormulaNeverCountsAsPassed) {
  ASSERT_EQ(tool("constants draw-after", "gate fork '*' --reason changed").exit, 0);
  EXPECT_EQ(verify("constants draw-after").exit, 0);
  EXPECT_EQ(count("math.roll", Status::kForked), 40U);
  EXPECT_EQ(count("rules", Status::kPassed), 0U);
}

/// Godot's first roll from seed 42 is a 6, as references/dig-a also holds.
constexpr std::string_view kTeamVectors = R"([
  {"title": "digs once", "init": {"seed": 42, "hero": {"gold": 1}}, "length": 4,
   "inputs": [{"frame": 0, "type": "walk"}, {"frame": 2, "type": "dig"}],
   "expect": {"hash": 4007, "events": [{"frame": 2, "gold": 6.0, "type": "found"}]}}])";
constexpr const char* kAdopt =
    "gate adopt old.json --reason 'the old suite' --first-tick 0 --map name=title --map "
    "seed=init.seed "
    "--map start=init.hero --map ticks=length --map commands=inputs --map tick=frame "
    "--map hash=expect.hash --map events=expect.events --map event_tick=frame";

TEST_F(Gate, AdoptedVectorsRunAndAreNeverPassed) {
  box.remove("references");
  box.remove("game");
  box.write("gdparity.json",
            R"({"gdparity": 1, "port": "tiny-port", "simulations": [{"name": "walker"}]})");
  box.write("old.json", kTeamVectors);
  EXPECT_THAT(tool("", "gate adopt old.json --reason x --map ticks=length"),
              Exits(2, "expects nothing"));
  ASSERT_THAT(tool("", kAdopt), Exits(0, "adopted digs-once"));
  EXPECT_THAT(verify(), Exits(0, "1 = 0 passed + 1 adopted"));
  EXPECT_THAT(verify("no-event"), Exits(1, "found"));
  EXPECT_EQ(verify("no-simulation").exit, 1);
  EXPECT_EQ(count("digs-once", Status::kNotRun), 1U);

  for (const auto& [from, to] :
       {std::pair{"4007", "4008"}, std::pair{"{\"frame\": 2, \"gold", "{\"frame\": 1, \"gold"},
        std::pair{R"({"frame": 2, "gold": 6.0, "type": "found"})", ""}}) {
    box.write("old.json", kTeamVectors);
    box.replace("old.json", from, to);
    ASSERT_EQ(tool("", kAdopt).exit, 0);
    EXPECT_EQ(verify().exit, 1) << to;
    EXPECT_EQ(count("digs-once", Status::kFailed), 1U);
  }
}

TEST_F(Gate, AnAdoptedVectorNeverReplacesARecordedOne) {
  box.write("old.json", kTeamVectors);
  box.replace("old.json", "digs once", "DIG-A");
  EXPECT_THAT(tool("", kAdopt), Exits(2, "old.json:2"));
  EXPECT_EQ(verify().exit, 0);
}

}  // namespace
}  // namespace gdparity::test
