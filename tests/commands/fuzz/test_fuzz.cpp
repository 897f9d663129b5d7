#include "compare/verdict.hpp"
#include "formats/project.hpp"
#include "mine_sandbox.hpp"

namespace gdparity::test {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

const std::string kFuzz = "fuzz --seed 1 --cases 1000";

Array smallest(const Item& item) { return item.examples.at(0).inputs.value(); }

Scenario found_scenario(const MineSandbox& box) {
  return read_scenarios(fs::directory_iterator(box.path("found/scenarios/mine"))->path()).at(0);
}

TEST(Fuzz, PassesARightPortAndExcludesWhatTheOriginalRefuses) {
  const MineSandbox box;
  const auto run = box.result(kFuzz, "", 0);
  EXPECT_EQ(run.kind, RunKind::kFuzz);
  EXPECT_EQ(item_of(run, "halve").counts[Status::kPassed], 1000);
  EXPECT_EQ(item_of(run, "mine").counts[Status::kPassed], 10);
  const Item share = item_of(run, "share");
  EXPECT_GT(share.counts[Status::kExcluded], 0);
  EXPECT_EQ(share.counts[Status::kPassed], 1000);
  EXPECT_THAT(share.reason, HasSubstr("zero"));
  EXPECT_FALSE(fs::exists(box.path("found")));
}

TEST(Fuzz, ReachesEverythingInAnyTimeAndPrintsItsSeed) {
  const MineSandbox box;
  const Outcome outcome = box.gdparity("fuzz --seconds 0.001 --out run.json");
  const auto run = compare::read_run(box.path("run.json"));
  EXPECT_THAT(outcome, Exits(0, "--seed " + std::to_string(run.seed.value())));
  for (const Item& item : run.items) {
    EXPECT_GT(item.counts[Status::kPassed], 0) << item.name;
  }
}

// With this timeout, only the limit on the run can end the test.
TEST(Fuzz, EndsInItsTimeThoughGodotNeverAnswersAndPassesNothingUntried) {
  const MineSandbox box;
  box.replace("game/rules.gd", "\treturn roundi",
              "\twhile true:\n\t\tOS.delay_msec(50)\n\treturn roundi");
  box.replace("gdparity.json", R"("port":)", R"("timeout": 3600, "port":)");
  const auto run = box.result("fuzz --seconds 1 --filter halve --filter share", "", 1);
  EXPECT_EQ(run.counts()[Status::kNotRun], 2);
  EXPECT_THAT(item_of(run, "share").reason, HasSubstr("the time ran out"));
}

TEST(Fuzz, SteersToABranchThatNoDrawReachesAndCountsItsLine) {
  const MineSandbox box;
  box.replace("game/rules.gd", "\t@warning_ignore",
              "\tif total - heads * 7 == 765431:\n\t\treturn -1\n\t@warning_ignore");
  const Outcome outcome = box.gdparity("fuzz --seed 1 --cases 12000 --filter share --out run.json");
  EXPECT_THAT(outcome, Exits(1, "2/3 lines matched"));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("unreached")));
  const Array found = smallest(item_of(compare::read_run(box.path("run.json")), "share"));
  EXPECT_EQ(found[0].as_int() - found[1].as_int() * 7, 765431);
}

TEST(Fuzz, ShrinksWithinTheDomainNamesTheCauseAndFeedsRecord) {
  const MineSandbox box;
  const Item halve = item_of(box.result(kFuzz + " --filter halve", "ties", 1), "halve");
  EXPECT_EQ(smallest(halve), Array{13});
  EXPECT_EQ(halve.causes.at(0).id, "rounding-tie");
  EXPECT_THAT(box.run("FLAW=ties " + halve.examples[0].rerun), Exits(1, "amount = 13"));
  ASSERT_THAT(box.gdparity("record --filter halve"), Exits(0, "101 cases"));
  EXPECT_THAT(box.gdparity("verify --filter halve --case 1", "ties"), Exits(1, "amount = 13"));
}

TEST(Fuzz, SteersToManyTiedKeysAndToRejectedDraws) {
  const MineSandbox box;
  const Item rank = item_of(box.result(kFuzz + " --filter rank", "stable", 1), "rank");
  EXPECT_EQ(smallest(rank), Array(1, Array(17, 0)));
  const Item roll = item_of(box.result(kFuzz + " --filter roll", "modulo", 1), "roll");
  EXPECT_EQ(roll.causes.at(0).id, "rng-draws");
  EXPECT_THAT(box.read("found/cases/roll.json"), HasSubstr("\"seed\""));
}

TEST(Fuzz, ShrinksARemovalAndInsertionToFourCommandsTheSameWayTwice) {
  const MineSandbox box;
  const std::string command = "fuzz --seed 5 --seconds 60 --filter mine";
  const Outcome first = box.gdparity(command, "slots");
  EXPECT_THAT(first, Exits(1, "bag.0"));
  const Scenario scenario = found_scenario(box);
  EXPECT_EQ(scenario.commands.size(), 4);
  EXPECT_LE(scenario.ticks, 4);
  EXPECT_EQ(scenario.start["gold"], Value(3));
  EXPECT_EQ(box.gdparity(command, "slots").out, first.out);
  ASSERT_THAT(box.gdparity("record --filter mine"), Exits(0, "4 scenarios"));
  EXPECT_THAT(box.gdparity("verify --filter " + scenario.name, "slots"), Exits(1, "bag.0"));
}

TEST(Fuzz, ExposesAPortThatLooksUpEveryRecordedAnswer) {
  const MineSandbox box;
  ASSERT_THAT(box.gdparity("record"), Exits(0, ""));
  ASSERT_THAT(box.gdparity("verify", "canned"), Exits(0, "PASS"));
  const auto run = box.result("fuzz --seed 1 --cases 100", "canned", 1);
  ASSERT_EQ(run.items.size(), 6);
  for (const Item& item : run.items) {
    EXPECT_GT(item.counts[Status::kFailed], item.counts[Status::kPassed]) << item.name;
  }
}

TEST(Fuzz, ShrinksACrash) {
  const MineSandbox box;
  const auto run = box.result(kFuzz + " --filter halve --filter mine", "crash", 1);
  EXPECT_EQ(item_of(run, "halve").counts[Status::kErrored], 1);
  EXPECT_EQ(smallest(item_of(run, "halve")), Array{5001});
  EXPECT_EQ(item_of(run, "mine").counts[Status::kErrored], 1);
  EXPECT_EQ(found_scenario(box).commands.size(), 2);
}

TEST(Fuzz, SavesNothingThatDoesNotRepeat) {
  const MineSandbox box;
  const Item share = item_of(box.result(kFuzz + " --filter share", "memory", 1), "share");
  EXPECT_THAT(share.notes, Contains(HasSubstr("nothing was saved")));
  EXPECT_FALSE(fs::exists(box.path("found")));
}

TEST(Fuzz, WorksOnAPortThatIsOnlyBegun) {
  const MineSandbox box;
  EXPECT_EQ(box.result(kFuzz, "begun", 1).counts()[Status::kNotRun], 5);
  ASSERT_THAT(box.gdparity("record"), Exits(0, ""));
  ASSERT_THAT(box.gdparity("gate known --add '*' --reason 'not ported'", "begun"), Exits(0, ""));
  const auto run = box.result(kFuzz, "begun", 0);
  EXPECT_EQ(run.verdict, Verdict::kKnownFailures);
  EXPECT_EQ(run.counts()[Status::kPassed], 1000);
  EXPECT_THAT(box.gdparity(kFuzz + " --filter halve", "ties"), Exits(1, "rounding-tie"));
}

TEST(Fuzz, LetsAKnownFailureExplainOnlyItsOwnKind) {
  const MineSandbox box;
  ASSERT_THAT(box.gdparity("record"), Exits(0, ""));
  box.write("gdparity.gate.json", R"({"gdparity": 1, "known": [{"name": "*", "reason": "soon",
      "failing": {"share": 2, "play-001": 100}}]})");
  EXPECT_TRUE(item_of(box.result(kFuzz + " --filter share", "rare", 3), "share").known);
  EXPECT_TRUE(item_of(box.result(kFuzz + " --filter mine", "richer", 3), "mine").known);
  EXPECT_FALSE(fs::exists(box.path("found")));
  const auto run = box.result(kFuzz + " --filter share --filter mine", "canned", 1);
  EXPECT_EQ(run.known_failures(), 0);
  EXPECT_THAT(item_of(run, "share").notes, Contains(HasSubstr("cannot explain")));
}

TEST(Fuzz, SaysWhatAKnownFailureCanHideAndExcusesNoNewErrorOrEvent) {
  const MineSandbox box;
  ASSERT_THAT(box.gdparity("record"), Exits(0, ""));
  box.write("gdparity.gate.json", R"({"gdparity": 1, "known": [{"name": "*", "reason": "soon",
      "failing": {"halve": 25, "play-001": 100}}]})");
  const Outcome ties = box.gdparity(kFuzz, "ties");
  EXPECT_THAT(ties, Exits(0, "which can hide new ones"));
  EXPECT_THAT(ties.out, HasSubstr("taken to be the known failure"));
  EXPECT_THAT(box.gdparity(kFuzz, "richer"), Exits(0, "not compared"));
  EXPECT_THAT(box.gdparity(kFuzz + " --filter mine", "louder"), Exits(1, "cheered"));
  // A known failure that crashes on recorded inputs may crash on fresh ones too.
  EXPECT_TRUE(item_of(box.result(kFuzz + " --filter halve", "crash", 3), "halve").known);
  EXPECT_THAT(box.gdparity(kFuzz + " --filter halve", "cold"), Exits(1, "only fresh inputs"));
}

TEST(Fuzz, LetsOnlyWhatStillFailsAsListedExplainAFreshFailure) {
  const MineSandbox box;
  ASSERT_THAT(box.gdparity("record"), Exits(0, ""));
  ASSERT_THAT(box.gdparity("gate known --add halve --reason soon", "ties"), Exits(0, "listed"));
  EXPECT_TRUE(item_of(box.result(kFuzz + " --filter halve", "ties", 3), "halve").known);
  EXPECT_THAT(box.gdparity(kFuzz + " --filter halve", "crash"), Exits(1, "got worse"));
  fs::remove_all(box.path("found"));
  ASSERT_THAT(box.gdparity("gate known --add share --reason soon", "begun"), Exits(0, "listed"));
  EXPECT_THAT(box.gdparity(kFuzz + " --filter share", "canned"), Exits(1, "only fresh inputs"));
}

TEST(Fuzz, LosesOneCaseToACrashOfTheOriginalAndSaysWhenNoCommandWasSent) {
  const MineSandbox box;
  box.replace("game/rules.gd", "\treturn roundi",
              "\tif amount == 1000000:\n\t\tamount = (-9223372036854775807 - amount / amount) / "
              "(-amount / amount)\n\treturn roundi");
  box.replace("gdparity.json", R"("simulations": [)",
              R"("simulations": [{"name": "idle", "adapter": "res://mine.gd"}, )");
  const auto run = box.result("fuzz --seed 1 --cases 60 --filter halve --filter idle", "idle", 3);
  EXPECT_GT(item_of(run, "halve").counts[Status::kExcluded], 0);
  EXPECT_EQ(item_of(run, "halve").counts[Status::kPassed], 60);
  EXPECT_THAT(item_of(run, "idle").notes, Contains(HasSubstr("no command was sent")));
}

TEST(Fuzz, CountsForkedAndExcludedRulesAsNeitherPassedNorFailed) {
  const MineSandbox box;
  ASSERT_THAT(box.gdparity("record"), Exits(0, ""));
  ASSERT_THAT(box.gdparity("gate fork halve --reason 'fair ties'", "ties"), Exits(0, ""));
  ASSERT_THAT(box.gdparity("gate fork 'play-*' --reason 'more gold'", "richer"), Exits(0, ""));
  ASSERT_THAT(box.gdparity("gate exclude rank --reason 'only for show'"), Exits(0, ""));
  const auto run = box.result(kFuzz, "richer", 0);
  for (const auto& [name, reason] :
       {std::pair{"halve", "fair ties"}, {"mine", "more gold"}, {"rank", "only for show"}}) {
    EXPECT_EQ(item_of(run, name).counts[Status::kPassed], 0);
    EXPECT_THAT(item_of(run, name).reason, HasSubstr(reason));
  }
  EXPECT_THAT(box.gdparity(kFuzz + " --filter mine", "slots"), Exits(1, "bag.0"));
}

TEST(Fuzz, DoesNotBlameACLibraryThatIsTheSame) {
  const MineSandbox box;
  box.write("gdparity.gate.json",
            R"({"gdparity": 1, "libm": [{"name": "wave", "reason": "x y"}]})");
  const Item wave = item_of(box.result(kFuzz + " --filter wave", "last-bit", 1), "wave");
  EXPECT_GT(wave.counts[Status::kFailed], 0);
  EXPECT_EQ(smallest(wave), Array{1.0});
}

TEST(Fuzz, NeverPassesWithoutChecking) {
  const MineSandbox box;
  EXPECT_THAT(box.gdparity("fuzz --cases 0"), Exits(2, "above 0"));
  EXPECT_THAT(box.gdparity("fuzz --filter nothing"), Exits(1, "Nothing matched"));
  EXPECT_THAT(box.gdparity("fuzz --port steps"), Exits(1, "the port did not start"));
  box.replace("gdparity.json", R"("max": 9})", R"("max": 0})");
  EXPECT_THAT(box.gdparity(kFuzz), Exits(1, "\"share\" has no clean case"));
}

}  // namespace
}  // namespace gdparity::test
