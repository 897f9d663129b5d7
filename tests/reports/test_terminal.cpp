#include <gmock/gmock.h>

#include <algorithm>

#include "reports/terminal.hpp"
#include "runs.hpp"

namespace gdparity::test {
namespace {

using namespace reports;

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

TEST(Terminal, AddsUpAndEndsWithTheVerdict) {
  EXPECT_THAT(
      terminal_report(passing_run()),
      AllOf(HasSubstr(" 160 = 153 passed + 4 forked + 3 excluded\n"),
            HasSubstr("forked: duel-153: crits were rebalanced\n"), HasSubstr("recorded inputs"),
            HasSubstr("Not shown to match Godot: 7 of 160 scenarios."),
            EndsWith("verify PASS: 50,000/50,000 cases, 153/160 scenarios passed; "
                     "4 forked, 3 excluded\n")));
}

TEST(Terminal, ShowsACaseInDecimalAndInBits) {
  const Item probe = failing_probe();
  EXPECT_EQ(example_text(probe.examples[0], probe.input_names),
            "case 12\n"
            "  inputs    level = 3, slow = 0.5 (f64:3fe0000000000000)\n"
            "  expected  0.1         f32:3dcccccd\n"
            "  actual    0.10000001  f32:3dccccce  1 ULP apart\n"
            "  rerun     gdparity verify --filter move.speed\n");
}

TEST(Terminal, ShowsAVectorsFirstBadTick) {
  EXPECT_EQ(example_text(failing_vector().examples[0], {}),
            "first bad tick 40\n"
            "  at             units.7.hp\n"
            "  expected       61  0x3d\n"
            "  actual         70  0x46\n"
            "  at             units.7.burning\n"
            "  expected       true\n"
            "  actual         (absent)\n"
            "  missing event  \"burn\"\n"
            "  extra event    \"miss\"\n"
            "  generator      the port has made 2 fewer draws than the original\n"
            "  commands       tick 38: [{\"cast\": \"fire\"}]\n"
            "  rerun          gdparity verify --filter siege\n");
}

TEST(Terminal, GroupsByTheFirstPathWithIndicesFolded) {
  gdparity::Run run;
  for (const char* path : {"units.7.hp", "units.12.hp", "hero.at.x", "hero.at.y", "hero.v2.x"}) {
    run.items.push_back(failing_vector(path));
    run.items.back().examples[0].differences[0].path = path;
  }
  EXPECT_THAT(terminal_report(concluded(run)),
              AllOf(HasSubstr("unexplained at units.*.hp: 2 scenarios\n"),
                    HasSubstr("unexplained at hero.at.*: 2 scenarios\n"),
                    HasSubstr("unexplained at hero.v2.x: 1 scenario\n"),
                    HasSubstr(": scenario failed, at tick 40 in units.12.hp\n")));
}

TEST(Terminal, ACauseWithManyPathsHidesNoOtherAndIsToldOnce) {
  gdparity::Run run{.items = {failing_probe(), failing_vector()}};
  for (int index = 0; index < 20; ++index) {
    Item& item = run.items.emplace_back(failing_vector("duel-" + std::to_string(index)));
    item.examples[0].differences[0].path = std::string(1 + index / 2, 'a');
    item.causes = run.items[0].causes;
  }
  const std::string text = terminal_report(concluded(run));
  EXPECT_THAT(text, AllOf(testing::StartsWith("last-bit: 100 cases\n"), HasSubstr("siege")));
  EXPECT_EQ(text.find("likely cause"), text.rfind("likely cause"));
}

TEST(Terminal, NeverShowsTwoDifferentValuesAlike) {
  const std::string start(5'000, 'a');
  EXPECT_THAT(example_text({.differences = {{"", start + "X", start + "Y"}}}, {}),
              AllOf(HasSubstr("aX\""), HasSubstr("aY\"")));
  EXPECT_THAT(example_text({.differences = {{"", 0.1F, 0.1}}}, {}), HasSubstr("0.100000001490116"));
}

TEST(Terminal, SaysPartialEvenWhenTheRunFails) {
  auto run = failing_run();
  run.filters = {"move.*"};
  EXPECT_THAT(terminal_report(concluded(run)),
              AllOf(HasSubstr("FAIL, PARTIAL"), HasSubstr("Only what matches move.* ran")));
}

TEST(Terminal, IsBoundedWhenTenThousandProbesFail) {
  gdparity::Run run;
  for (int index = 0; index < 10'000; ++index) {
    Item& probe = run.items.emplace_back(failing_probe());
    probe.stage = std::to_string(index);
    probe.causes[0].id = std::to_string(index % 50);
    run.problems.emplace_back("a reference is stale");
  }
  const std::string text = terminal_report(concluded(run));
  EXPECT_LT(std::ranges::count(text, '\n'), 200);
  EXPECT_THAT(text, AllOf(HasSubstr("25,000,000 = 24,000,000 passed + 1,000,000 failed"),
                          HasSubstr("44 more groups"), HasSubstr("9,990 more problems")));
}

TEST(Terminal, EscapesWhatCouldSteerIt) {
  EXPECT_EQ(printable("é🎲\x1b[2J\r\n\xc2\x9b\xff\xe2\x80\xa8\xed\xa0\x80"),
            R"(é🎲\u001b[2J\r\n\u009b\xff\u2028\xed\xa0\x80)");
  EXPECT_EQ(printable("ééé", 3), "éé...");
}

}  // namespace
}  // namespace gdparity::test
