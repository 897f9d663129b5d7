#include "compare/verdict.hpp"
#include "runs.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;

std::string refusal(const Sandbox& box) {
  try {
    compare::read_run(box.path("run.json"));
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

std::string refusal_of_minimal(const std::string& verdict, const std::string& counts) {
  const Sandbox box;
  box.write("run.json", R"({"kind":"verify","verdict":")" + verdict +
                            R"(","stages":[{"name":"rng",)" + counts + "}]}");
  return refusal(box);
}

TEST(RunFile, KeepsEveryBitAndByte) {
  const Sandbox box;
  auto run = failing_run();
  run.seed = INT64_MIN;
  run.problems = {"f32: \xff\x01 \"broken\"\n"};
  run.items[161].examples[0].differences.push_back({"null", Value(), -0.0});
  write_run(box.path("run.json"), run);
  const auto read = compare::read_run(box.path("run.json"));
  write_run(box.path("again.json"), read);
  EXPECT_EQ(box.read("again.json"), box.read("run.json"));
  EXPECT_EQ(read.seed, run.seed);
  EXPECT_EQ(read.problems, run.problems);
  EXPECT_EQ(read.items[161].ulp_histogram, run.items[161].ulp_histogram);
  EXPECT_EQ(read.items[161].examples[0].differences[1].expected, std::optional(Value()));
  EXPECT_EQ(read.items[161].examples[0].differences[1].actual, std::optional(Value(-0.0)));
  EXPECT_EQ(read.items[162].examples[0].differences[1].actual, std::nullopt);
  EXPECT_THAT(box.read("run.json"),
              HasSubstr(R"({"name":"rng","total":50000,"passed":50000,"failed":0,"errored":0,)"
                        R"("not_run":0,"not_comparable":0,"excluded":0,"forked":0,"adopted":0})"));
}

TEST(RunFile, HoldsTheDeepestValueAndIsShown) {
  Value deep = 1;
  for (int depth = 0; depth < kMaxNesting; ++depth) {
    deep = Array{deep};
  }
  const Sandbox box;
  auto run = failing_run();
  run.problems = {"not UTF-8: \xff"};
  run.items[161].examples[0].differences[0].actual = deep;
  write_run(box.path("run.json"), run);
  EXPECT_EQ(compare::read_run(box.path("run.json")).items[161].examples[0].differences[0].actual,
            deep);
  EXPECT_THAT(box.run("gdparity show run.json"), Exits(0, "problem: not UTF-8: \\xff"));
}

TEST(RunFile, RefusesAnEditedFile) {
  const std::array<std::string, 3> edits[] = {
      {R"("verdict":"fail")", R"("verdict":"pass")", "contradicts"},
      {R"("verdict":"fail")", R"("verdict":"known-failures")", "contradicts"},
      {R"("verdict":"fail")", R"("verdict":"green")", "run.json:3: one of pass,"},
      {R"("passed":2400)", R"("passed":2500)", "run.json:8: the counts of \"movement\" do not add"},
      {R"("passed":2400,"failed":100)", R"("passed":2500,"failed":0)", "those of its items"},
      {R"("failed":100)", R"("failed":100,"failed":0)", "stands twice"},
      {R"("failed":100)", R"("failed":-100)", "a whole number from 0"},
      {R"("name":"loot")", R"("name":"rng")", "stands twice"},
      {R"("name":"loot")", R"("name":"loots")", "is missing"},
      {R"("gdparity":1)", R"("gdparity":2)", "version"},
      {R"("kind":"verify",)", "", "lacks \"kind\""}};
  for (const auto& [from, to, message] : edits) {
    const Sandbox box;
    write_run(box.path("run.json"), failing_run());
    box.replace("run.json", from, to);
    EXPECT_THAT(refusal(box), HasSubstr(message)) << to;
  }
}

TEST(RunFile, TakesStagesAloneIfTheyAllowTheVerdict) {
  const std::string clean = R"("total":5.0,"passed":5)";
  const std::string failing = R"("total":5,"passed":4,"not_run":1)";
  const std::string unsure = R"("total":5,"passed":4,"not_comparable":1)";
  for (const auto& [verdict, counts] : {std::pair{"pass", clean},
                                        {"fail", clean},
                                        {"partial", clean},
                                        {"fail", failing},
                                        {"known-failures", failing},
                                        {"inconclusive", unsure}}) {
    EXPECT_EQ(refusal_of_minimal(verdict, counts), "accepted") << verdict << counts;
  }
  for (const auto& [verdict, counts] : {std::pair{"pass", failing},
                                        {"pass", unsure},
                                        {"pass", R"("total":5,"excluded":5)"},
                                        {"partial", failing},
                                        {"known-failures", clean},
                                        {"inconclusive", clean}}) {
    EXPECT_THAT(refusal_of_minimal(verdict, counts), HasSubstr("contradicts")) << verdict << counts;
  }
}

}  // namespace
}  // namespace gdparity::test
