#include <fmt/format.h>

#include "compare/verdict.hpp"
#include "tiny_project.hpp"

namespace gdparity::test {
namespace {

using Verify = TinyProject;
using testing::HasSubstr;
using testing::Not;

TEST_F(Verify, CountsWhatTheFilesHold) {
  EXPECT_THAT(verify(), Exits(0, "PASS"));
  const std::size_t cases =
      std::ranges::count(lines_with(box.read_all("references/math."), "{\"in\""), '\n');
  EXPECT_EQ(run.stages.at(0).counts.total(), cases);
  EXPECT_EQ(run.counts()[Status::kPassed], cases - 1 + 4 + 5);
  EXPECT_EQ(count("math.share", Status::kExcluded), 1U);
  EXPECT_THAT(item("math.share").reason, HasSubstr("res://rules.gd:21: Division by zero"));
}

TEST_F(Verify, EachMistakeFailsWhereItIsAndNowhereElse) {
  const std::pair<const char*, const char*> mistakes[] = {
      {"even", "math.damage"},
      {"one-off", "math.damage"},
      {"draw-after", "math.roll"},
      {"no-push", "math.push"},
      {"as-float", "math.share"},
      {"negative-zero", "math.square"},
      {"near", "math.square"},
      {"constants", "rules"},
      {"narrow", "walk-a walk-b"},
      {"no-event", "dig-a dig-b"},
      {"extra-draw", "dig-a dig-b"},
      {"hash", "walk-a walk-b dig-a dig-b"},
      {"hidden-draw", "walk-a walk-b walk-c dig-a dig-b"}};
  for (const auto& [mistake, names] : mistakes) {
    // There pow is not the recording's, so a near miss is not comparable.
    if (kIsWindows && mistake == std::string_view("near")) {
      continue;
    }
    for (const std::string spelling : {"", " server respelled"}) {
      EXPECT_THAT(verify(mistake + spelling), Exits(1, "FAIL")) << mistake << spelling;
      EXPECT_EQ(failing(), names) << mistake << spelling;
    }
  }
  EXPECT_THAT(verify("server respelled"), Exits(0, "PASS"));
}

TEST_F(Verify, AMismatchShowsBitsAndACommandThatRerunsIt) {
  skip_on_windows("the C library that the references were recorded on");
  EXPECT_THAT(verify("near"), Exits(1, "4 ULP"));
  const Example example = item("math.square").examples.at(0);
  EXPECT_EQ(example.rerun, "gdparity verify --filter math.square --case 2");
  EXPECT_THAT(box.run("MISTAKE=near " + example.rerun), Exits(1, "4002000000000004"));
  EXPECT_THAT(box.run(example.rerun), Exits(3, "earns no pass"));
  EXPECT_THAT(box.run("tiny-port .gdparity/math.square.requests"),
              Exits(0, "f64:4002000000000000"));
}

TEST_F(Verify, ConstantsFailByName) {
  verify("constants");
  std::string said;
  for (const Example& example : item("rules").examples) {
    said += example.label + ':' + example.message + ';';
  }
  EXPECT_EQ(said, "Element.ICE:missing from the port;PORT:;SPARE:extra in the port;");
  EXPECT_EQ(count("rules", Status::kFailed), 3U);
}

TEST_F(Verify, AVectorNamesItsFirstBadTick) {
  verify("extra-draw no-event narrow-late");
  const Example walk = item("walk-a").examples.at(0);
  EXPECT_EQ(walk.divergence->tick, 7);
  EXPECT_EQ(walk.differences.at(0).path, "hero.x");
  EXPECT_EQ(walk.divergence->commands_before.back().tick, 7);
  EXPECT_EQ(walk.divergence->series.size(), 21U);
  const Divergence dig = *item("dig-b").examples.at(0).divergence;
  EXPECT_EQ(dig.tick, 12);
  EXPECT_EQ(dig.draws_apart, 1);
  EXPECT_EQ(dig.missing_events.size(), 1U);

  EXPECT_THAT(box.run("MISTAKE=narrow-late " + walk.rerun), Exits(1, "hero.x"));
  EXPECT_THAT(box.run(walk.rerun), Exits(3, "earns no pass"));
}

TEST_F(Verify, ThePortIsNeverSentAnAnswerOrAVectorsName) {
  ASSERT_EQ(box.run("MISTAKE=server REQUEST_LOG=log gdparity verify --jobs 1").exit, 0);
  const std::string requests = box.read("log");
  EXPECT_THAT(requests, HasSubstr("\"step\""));
  for (const char* secret : {"\"out\"", "walk-a", "hash", "hero", "found", "restore"}) {
    EXPECT_THAT(requests, Not(HasSubstr(secret)));
  }
}

TEST_F(Verify, FormulasAloneRunNoVector) {
  EXPECT_THAT(verify("no-simulation no-damage"), Exits(1, "0/5 scenarios"));
  EXPECT_EQ(run.counts()[Status::kNotRun], 5U + 302U);
}

TEST_F(Verify, RightHashesWithoutTheStateFailOnTheTrace) {
  EXPECT_THAT(verify("only-hashes"), Exits(1, "recorded inputs"));
  EXPECT_EQ(run.counts()[Status::kFailed], 5U);
}

TEST_F(Verify, APortThatDoesNothingPassesNothing) {
  EXPECT_THAT(verify("", "--port steps"), Exits(1, "before it answered"));
  EXPECT_EQ(run.counts()[Status::kPassed], 0U);
  EXPECT_THAT(tool("", "verify --port ./absent"), Exits(2, "Build it"));
}

TEST_F(Verify, ACrashShowsItsCauseAboveItsFrames) {
  std::vector<std::string> steps(30, "print=the port is loading one more of its tables");
  steps.front() = "print=port 1.2";
  steps.emplace_back("print=Unhandled exception: NoSuchRule");
  steps.insert(steps.end(), 30, "print=   at Game.Rules.Step(Int32 n) in Rules.cs:line 9");
  steps.emplace_back("print=   at Main()");
  box.write_program("dies", steps);
  const Outcome outcome = verify("", "--port ./dies");
  EXPECT_THAT(outcome, Exits(1, "port 1.2"));
  EXPECT_THAT(outcome, Exits(1, "NoSuchRule"));
  EXPECT_THAT(outcome, Exits(1, "at Main()"));
}

TEST_F(Verify, AFilteredRunIsPartialInEveryOutput) {
  EXPECT_THAT(verify("even", "--filter 'walk-*'"), Exits(3, "PARTIAL"));
  EXPECT_EQ(run.verdict, Verdict::kPartial);
  for (const std::string format : {"md", "html", "junit"}) {
    EXPECT_EQ(tool("", "report run.json --out page --format " + format).exit, 3);
    EXPECT_THAT(lower_case(box.read("page")), HasSubstr("partial")) << format;
  }
  EXPECT_THAT(verify("", "--filter '*'"), Exits(3, "PARTIAL"));
  EXPECT_THAT(verify("even", "--filter math"), Exits(1, "FAIL"));
  EXPECT_THAT(verify("", "--filter nothing"), Exits(1, "Nothing matched"));
}

TEST_F(Verify, ShardsMergeToTheCountsOfOneRun) {
  for (const std::string mistake : {"", "narrow"}) {
    const int whole = verify(mistake).exit;
    Counts merged;
    for (const std::string shard : {"1", "2", "3"}) {
      const std::string file = shard + ".json";
      EXPECT_NE(tool(mistake, fmt::format("verify --shard {}/3 --out {}", shard, file)).exit, 0);
      merged += compare::read_run(box.path(file)).counts();
    }
    EXPECT_EQ(merged, run.counts());
    EXPECT_EQ(tool("", "report 1.json 2.json 3.json --format md --out page").exit, whole);
  }
  EXPECT_THAT(tool("", "verify --shard 0/3"), Exits(2, "2/4"));
}

TEST_F(Verify, OnlyANearMissOnAnotherCLibraryIsNotComparable) {
  EXPECT_THAT(verify("server other-libm near"), Exits(3, "INCONCLUSIVE"));
  EXPECT_EQ(count("math.square", Status::kNotComparable), 1U);
  EXPECT_THAT(tool("", "gate libm math.damage --reason musl"), Exits(2, "rests_on"));
  ASSERT_EQ(tool("", "gate libm 'math.*' --reason musl").exit, 0);
  EXPECT_THAT(verify("server other-libm near"), Exits(0, "musl"));
  EXPECT_EQ(count("math.square", Status::kPassed), 2U);
  for (const std::string mistake : {"far", "negative-zero", "one-off"}) {
    EXPECT_THAT(verify("server other-libm " + mistake), Exits(1, "FAIL")) << mistake;
  }
}

}  // namespace
}  // namespace gdparity::test
