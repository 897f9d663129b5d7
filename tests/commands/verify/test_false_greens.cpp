#include <future>

#include "tiny_project.hpp"

namespace gdparity::test {
namespace {

class FalseGreens : public TinyProject {
 protected:
  Outcome adopt(const std::string& expectations) const {
    box.write("old.json", R"({"ticks": 2, )" + expectations + "}");
    return tool("", "gate adopt old.json --reason 'the old suite'");
  }
};

TEST_F(FalseGreens, AnAnswerThatOnlyStartsRightIsWrong) {
  EXPECT_THAT(verify("tenfold"), Exits(1, "10000"));
}

TEST_F(FalseGreens, APortWithoutFingerprintsHasNoExcuse) {
  EXPECT_THAT(verify("server no-libm near"), Exits(1, "FAIL"));
}

TEST_F(FalseGreens, ACallThatIsAbsentHasNotRun) {
  EXPECT_THAT(verify("server half-stub"), Exits(1, "not written"));
  EXPECT_GT(count("math.damage", Status::kPassed), 0);
  EXPECT_GT(count("math.damage", Status::kNotRun), 0);
  EXPECT_THAT(verify("server stub"), Exits(1, "not written"));
  EXPECT_EQ(count("math.damage", Status::kNotRun), item("math.damage").counts.total());
}

TEST_F(FalseGreens, ADeletedScriptMakesItStale) {
  fs::remove(box.path("game/walker.gd"));
  EXPECT_THAT(verify(), Exits(1, "res://walker.gd"));
}

TEST_F(FalseGreens, AForkAddedByHandBreaksIt) {
  box.write("references/forks/rules.jsonl", box.read("references/rules.jsonl"));
  EXPECT_THAT(verify(), Exits(1, "forks/rules.jsonl"));
}

TEST_F(FalseGreens, AKnownGlobThatListsNothingBreaksIt) {
  box.write("gdparity.gate.json",
            R"({"gdparity": 1, "known": [{"name": "*", "reason": "x", "failing": {}}]})");
  EXPECT_THAT(verify(), Exits(1, "matches nothing"));
}

TEST_F(FalseGreens, AnAdoptedVectorSaysWhatItChecksAndChecksIt) {
  ASSERT_THAT(adopt(R"("finalHash": 1, "events": [])"), Exits(0, "hash not checked"));
  ASSERT_THAT(adopt(R"("hash": 2000)"), Exits(0, "in place of its earlier copy: hash checked"));
  EXPECT_EQ(verify("", "--filter old").exit, 3);
  EXPECT_EQ(verify("server no-hash", "--filter old").exit, 1);
  ASSERT_EQ(adopt(R"("state": {"tick": 2})").exit, 0);
  EXPECT_EQ(verify("only-hashes", "--filter old").exit, 3);
  EXPECT_EQ(verify("", "--filter old").exit, 1);
}

TEST_F(FalseGreens, RecordSaysWhatItDrops) {
  box.replace("scenarios.json", "walk-c", "walk-d");
  EXPECT_THAT(tool("", "record"), Exits(0, "walk-c.jsonl.gz is dropped"));
}

/// `gate fork` starts its port twice, and the second waits until the other command has ended.
TEST_F(FalseGreens, TwoProjectsNeverChangeOneFolderAtOnce) {
  box.write("whole/gdparity.json",
            R"({"gdparity": 1, "references": "../references", "include": ["../gdparity.json"]})");
  box.write("old.json", R"({"ticks": 2, "hash": 2000})");
  std::future<Outcome> forking = std::async(std::launch::async, [&] {
    return tool("rich",
                "gate fork dig-a --reason x --port 'steps pause-second-start=done run=tiny-port'");
  });
  while (!fs::exists(box.path("paused"))) {
    ASSERT_EQ(forking.wait_for(Seconds(0.02)), std::future_status::timeout) << forking.get();
  }
  EXPECT_THAT(tool("", "gate adopt old.json --reason x --project whole"),
              Exits(2, "another gdparity is changing this"));
  box.write("done", "");
  EXPECT_THAT(forking.get(), Exits(0, "forked dig-a"));
}

TEST_F(FalseGreens, ASupervisorThatIgnoresChildrenHidesNoExitCode) {
  skip_on_windows("SIGCHLD");
  EXPECT_THAT(box.run("MISTAKE=exit-code steps ignore-children run=gdparity verify"),
              Exits(1, "exit code 7"));
}

TEST_F(FalseGreens, WholeNumbersAsGodotWritesThemAreTakenUnlessDigitsWereLost) {
  EXPECT_EQ(adopt(R"("seed": 42.0, "hash": 2000.0)").exit, 0);
  EXPECT_THAT(adopt(R"("seed": 42.5, "hash": 2000)"), Exits(2, "a whole number"));
  EXPECT_THAT(adopt(R"("seed": 9007199254740993.0, "hash": 2000)"), Exits(2, "a whole number"));
}

TEST_F(FalseGreens, AFullDiskIsNoKnownFailureOfThePort) {
  skip_on_windows("a limit on the size of files");
  EXPECT_THAT(box.run("steps limit-files=16 run=gdparity gate known --add --reason x"),
              Exits(2, "no room for the answers"));
  EXPECT_FALSE(fs::exists(box.path("gdparity.gate.json")));
}

TEST_F(FalseGreens, NohupIsRespected) {
  skip_on_windows("SIGHUP");
  EXPECT_THAT(
      box.run("steps ignore-hang-up run=gdparity verify --port 'steps hang-up run=tiny-port'"),
      Exits(0, "PASS"));
}

}  // namespace
}  // namespace gdparity::test
