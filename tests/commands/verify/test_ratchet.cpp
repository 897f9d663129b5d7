#include "formats/gate.hpp"
#include "tiny_project.hpp"

namespace gdparity::test {
namespace {

using Ratchet = TinyProject;

TEST_F(Ratchet, MendingSomeKeepsItAndBreakingAnotherDoesNot) {
  ASSERT_EQ(tool("even other-off", "gate known --add --reason later").exit, 0);
  EXPECT_THAT(verify("even"), Exits(0, "tightens"));
  const std::uint64_t mended = count("math.damage", Status::kPassed);
  EXPECT_THAT(verify("even one-off"), Exits(1, "is failed now, and was not listed"));
  EXPECT_EQ(count("math.damage", Status::kPassed), mended - 1);
  ASSERT_THAT(tool("even", "gate known"), Exits(0, "tightened math.damage"));
  EXPECT_EQ(verify("even other-off").exit, 1);
}

TEST_F(Ratchet, AnotherKindOfFailureBreaksIt) {
  ASSERT_EQ(tool("no-damage no-simulation", "gate known --add --reason later").exit, 0);
  EXPECT_THAT(verify("no-simulation throw always"), Exits(1, "is errored now, and was not_run"));
  EXPECT_EQ(verify("no-simulation one-off").exit, 0);
  ASSERT_EQ(tool("one-off", "gate known").exit, 0);
  EXPECT_THAT(verify("throw"), Exits(1, "is errored now, and was failed"));
  EXPECT_THAT(verify("no-damage"), Exits(1, "it is not_run now"));
  ASSERT_EQ(tool("late throw", "gate known --add --reason later").exit, 0);
  EXPECT_EQ(verify("late throw").exit, 0);
  EXPECT_THAT(verify("no-simulation"), Exits(1, "it is not_run now, and was errored"));
}

TEST_F(Ratchet, KnowsConstantsByName) {
  ASSERT_EQ(tool("constants", "gate known --add --reason later").exit, 0);
  EXPECT_EQ(verify("constants").exit, 0);
  box.replace("gdparity.gate.json", "\"PORT\"", "\"SPEED\"");
  EXPECT_THAT(verify("constants"), Exits(1, "PORT is failed now"));
}

TEST_F(Ratchet, KnowsACaseWhereverItIsRecorded) {
  ASSERT_EQ(tool("one-off", "gate known --add math.damage --reason later").exit, 0);
  box.replace("gdparity.json", R"("examples": [)", R"("examples": [[1, 1.0], [2, 1.0], )");
  ASSERT_EQ(tool("", "record --filter math.damage").exit, 0);
  EXPECT_EQ(verify("one-off").exit, 0);
  EXPECT_EQ(item("math.damage").counts.total(), 304U);
}

TEST_F(Ratchet, AnEntryOfAnAmountIsJudgedByItUntilItIsRewritten) {
  box.write("gdparity.gate.json",
            R"({"gdparity": 1, "known": [{"name": "math.damage", "reason": "x", "failing": 1}]})");
  EXPECT_THAT(verify("one-off"), Exits(0, "only its amount"));
  EXPECT_THAT(verify("one-off even"), Exits(1, "and 1 may"));
  EXPECT_EQ(verify("throw").exit, 0);
  ASSERT_THAT(tool("one-off", "gate known"), Exits(0, "rewrote math.damage"));
  EXPECT_EQ(verify("throw").exit, 1);
}

TEST_F(Ratchet, AHundredThousandCasesFitInAMegabyte) {
  Failures how{.are_cases = true};
  for (int index = 0; index < 100'000; ++index) {
    how.parts.push_back(
        {std::to_string(10'000'000 + index), index % 3 == 0 ? Status::kErrored : Status::kFailed});
  }
  const GateLists lists{.known = {{"wide", "later", {{"wide", {100'000, how}}}}}};
  box.write("list", gate_text(lists));
  EXPECT_LT(fs::file_size(box.path("list")), 1'000'000U);
  EXPECT_TRUE(read_gate(box.path("list")).known.at(0).failing == lists.known[0].failing);
  box.replace("list", "10000001", "1000001");
  EXPECT_THAT(box.run("gdparity show list"), Exits(2, "list:"));
}

}  // namespace
}  // namespace gdparity::test
