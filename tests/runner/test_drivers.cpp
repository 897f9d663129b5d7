#include "compare/verdict.hpp"
#include "tiny_project.hpp"

namespace gdparity::test {
namespace {

class Drivers : public TinyProject {
 protected:
  Drivers() { box.replace("gdparity.json", "\"port\"", "\"timeout\": 2, \"port\""); }
};

class Fault : public Drivers,
              public testing::WithParamInterface<std::pair<const char*, const char*>> {};

TEST_P(Fault, CostsItsCaseAndNothingMore) {
  EXPECT_THAT(verify(GetParam().first), Exits(1, GetParam().second));
  EXPECT_EQ(run.counts().failing(), 1U);
  EXPECT_EQ(count("math.damage", Status::kErrored), 1U);
  EXPECT_EQ(item("math.damage").examples.at(0).label, "case 2");
  EXPECT_TRUE(run.problems.empty());
}

INSTANTIATE_TEST_SUITE_P(Each, Fault,
                         testing::Values(std::pair{"crash", "last words"},
                                         std::pair{"throw", "thrown on purpose"},
                                         std::pair{"hang", "did not answer within 2 s"},
                                         std::pair{"flood", "did not answer within 2 s"},
                                         std::pair{"server twice", "answered twice"},
                                         std::pair{"server wrong-id", "wrong id"},
                                         std::pair{"server garbage", "no answer"},
                                         std::pair{"server cut-line", "cannot be read"},
                                         std::pair{"server silent", "before its last answer"}));

TEST_F(Drivers, AFaultThatDoesNotRepeatStillCostsACase) {
  EXPECT_THAT(verify("server swapped"), Exits(1, "one by one"));
  EXPECT_EQ(run.counts().failing(), 1U);
}

TEST_F(Drivers, AfterTenInARowTheRestIsNotTried) {
  EXPECT_EQ(box.run("MISTAKE='always crash' gdparity verify --jobs 1 --out run.json "
                    "--port 'steps append=starts run=tiny-port'")
                .exit,
            1);
  run = compare::read_run(box.path("run.json"));
  EXPECT_EQ(failing(), "math.damage");
  EXPECT_EQ(count("math.damage", Status::kErrored), 302U);
  EXPECT_EQ(box.read("starts").size(), 12U);
}

TEST_F(Drivers, StoppingHalfwayCostsThatVectorAtThatTick) {
  for (const std::string fault : {"crash", "throw"}) {
    EXPECT_EQ(verify("late " + fault).exit, 1);
    EXPECT_EQ(failing(), "walk-b");
    EXPECT_EQ(count("walk-b", Status::kErrored), 1U);
    EXPECT_EQ(item("walk-b").examples.at(0).label, "tick 300");
  }
  verify("late crash narrow-late");
  EXPECT_EQ(count("walk-b", Status::kFailed), 1U);
  EXPECT_EQ(item("walk-b").examples.at(0).label, "tick 7");
}

TEST_F(Drivers, APortThatExitsNonZeroHasFailed) {
  EXPECT_THAT(verify("exit-code"), Exits(1, "exit code 7"));
  EXPECT_EQ(failing(), "");
}

TEST_F(Drivers, ChildrenThatItLeavesBehindAreKilled) {
  EXPECT_EQ(verify("", "--jobs 1 --port 'steps leave=child run=tiny-port'").exit, 0);
  EXPECT_TRUE(box.child_has_ended());
}

TEST_F(Drivers, NothingOutlivesAnInterrupt) {
  fs::create_directory(box.path("temp"));
  const Outcome outcome = box.run(fmt::format(
      R"(TMPDIR="{0}" TMP="{0}" steps run=gdparity verify --jobs 1 --port "steps leave=child interrupt sleep=600")",
      box.path("temp").string()));
  EXPECT_THAT(outcome, Exits(2, "interrupted"));
  EXPECT_TRUE(box.child_has_ended());
  EXPECT_TRUE(fs::is_empty(box.path("temp")));
}

}  // namespace
}  // namespace gdparity::test
