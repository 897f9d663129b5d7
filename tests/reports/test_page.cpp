#include "base/shell.hpp"
#include "runs.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;

/// Opens the runs' page in Chromium, runs tests/reports/use_page.js in it and returns what that
/// saw. The script has the last run file as `run`.
std::string use_page(const std::vector<Run>& runs) {
  const Sandbox box;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    write_run(box.path(std::to_string(index) + ".json"), runs[index]);
  }
  EXPECT_THAT(
      box.run(fmt::format("gdparity report {} --out report.html", fmt::join(box.names(""), " "))),
      Exits(1, "Wrote"));
  const std::string stages = box.read(std::to_string(runs.size() - 1) + ".json");
  box.write("used.html", box.read("report.html") + "<script>const run = " + stages + ";\n" +
                             read_file(source_folder() / "tests/reports/use_page.js") +
                             "</script>");
  skip_on_windows("Chromium");
  const Outcome browser = box.run(shell_quoted((source_folder() / "scripts/browser").string()) +
                                  " --window-size=1280,800 --dump-dom used.html");
  EXPECT_EQ(browser.exit, 0) << browser;
  return browser.out;
}

TEST(Page, ShowsTheRunsNumbersAndFiltersItsEntries) {
  const std::string seen = use_page({passing_run(), failing_run()});
  for (const char* line :
       {"verdict: FAIL\n",
        "stages that agree with the run file: 4 of 4\n",
        "search LAST-BIT: move.speed\n",
        "search combat siege: siege\n",
        "search duel-15 physics: duel-157 duel-158 duel-159\n",
        "search rng.randi: rng.randi\n",
        "search nothing-like-it: \n",
        "show wrong: move.speed siege\n",
        "status: Filtered: showing 2 of 164 ",
        "count rows while filtered: 4\n",
        "marked bits: 0 1 1 0\n",
        "histogram: 1=80 4 to 7=20\n",
        "chart marks: ◆ ◆ ◆ first bad tick 40\n",
        "overflow at phone width: 0\n",
        "foreign elements: 0\n",
        "search folded: \n",
        "search burning: siege\n",
        "after coming back: siege\n",
        "copied: gdparity verify --filter move.speed\n",
        "evidence wider than a phone: 0\n",
        "The last verify got worse. It newly fails move.speed, siege and loot.roll.",
        "Not compared: 3 scenarios excluded: needs physics."}) {
    EXPECT_THAT(seen, HasSubstr(line));
  }
}

TEST(Page, HidesNoStageOfAHistory) {
  gdparity::Run run = failing_run();
  for (int index = 0; index < 40; ++index) {
    const std::string name = "a_stage_of_the_game_" + std::to_string(index);
    run.items.push_back(item_of(name, name, Unit::kCases, {{Status::kPassed, 12'000}}));
  }
  EXPECT_THAT(use_page({passing_run(), concluded(run)}),
              HasSubstr("history: 44 stages, 0 px out of view\n"));
}

TEST(Page, KeepsTextAsText) {
  const auto run = run_full_of(std::string(kAwkwardText) + "<img src=x>" + std::string(90, 'w'));
  const std::string seen = use_page({run, run});
  for (const char* line :
       {"verdict: FAIL, PARTIAL\n", "foreign elements: 0\n", "overflow at phone width: 0\n",
        "first stage: &lt;u&gt;x&lt;/u&gt; a|b *c* _d_"}) {
    EXPECT_THAT(seen, HasSubstr(line));
  }
}

}  // namespace
}  // namespace gdparity::test
