#include "runs.hpp"
#include "support/sandbox.hpp"

// The outputs as other people's parsers read them.
namespace gdparity::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// junitparser counts the test cases itself as it merges, and `verify` fails if one of them does.
Outcome parsed_junit(const Run& run) {
  const Sandbox box;
  write_run(box.path("run.json"), concluded(run));
  box.run("gdparity report run.json --out r.xml");
  Outcome outcome = box.run("junitparser merge r.xml parsed.xml && junitparser verify r.xml");
  outcome.out += box.read("parsed.xml");
  return outcome;
}

TEST(Junit, ShowsNothingButPassedAsAPass) {
  gdparity::Run run;
  for (std::size_t status = 0; status < kStatusNames.size(); ++status) {
    run.items.push_back(item_of(std::string(kStatusNames[status]), "all", Unit::kScenarios,
                                {{static_cast<Status>(status), 1}}));
  }
  run.items.push_back(failing_probe());
  run.items.back().stage = "all";
  run.items.push_back(item_of("listed", "all", Unit::kScenarios, {{Status::kFailed, 1}}));
  run.items.back().known = "not ported";
  // Of ten, nine are no pass.
  EXPECT_THAT(parsed_junit(run),
              Exits(1, R"(<testsuites tests="10" failures="3" errors="1" skipped="5")"));
}

TEST(Junit, IsGreenOnlyIfTheRunIs) {
  auto run = passing_run();
  EXPECT_THAT(parsed_junit(run), Exits(0, R"(tests="161" failures="0" errors="0" skipped="7")"));
  run.filters = {"*"};
  EXPECT_THAT(parsed_junit(run), Exits(1, "PARTIAL"));
  run = passing_run();
  run.items[0].counts[Status::kNotComparable] = 1;
  EXPECT_THAT(parsed_junit(run), Exits(1, "INCONCLUSIVE"));
  run = passing_run();
  run.problems = {"the lock is stale"};
  EXPECT_THAT(parsed_junit(run), Exits(1, "the lock is stale"));
}

TEST(Junit, KeepsTextAsText) {
  const Outcome parsed = parsed_junit(run_full_of(kAwkwardText));
  EXPECT_THAT(parsed, Exits(1, "&lt;u&gt;x&lt;/u&gt; a|b"));
  EXPECT_THAT(parsed.out, Not(HasSubstr("<u>")));
}

TEST(Markdown, KeepsTextAsText) {
  const Sandbox box;
  auto run = run_full_of(kAwkwardText);
  write_run(box.path("a.json"), run);
  run.provenance.platform += '2';
  write_run(box.path("b.json"), run);
  box.run("gdparity report a.json a.json b.json --format md >page.md");
  const Outcome page = box.run("cmark-gfm page.md --unsafe -e table -e strikethrough -e autolink");
  EXPECT_THAT(page, Exits(0,
                          "<td>&lt;u&gt;x&lt;/u&gt; a|b *c* _d_ ~~e~~ [f](g) `h` ``` "
                          "&quot;'&amp;lt; ]]&gt; {{label}} \\u001b[2J\\u0001\\xff\\n# i"));
  EXPECT_THAT(page.out, AllOf(Not(ContainsRegex("<(u|em|del|a |code>|h1>i)[>hg<]")),
                              HasSubstr("<h2>Where this came from</h2>")));
  EXPECT_THAT(box.run("gdparity report a.json a.json b.json").out,
              Not(ContainsRegex("[\x01\x1b\r]")));
}

}  // namespace
}  // namespace gdparity::test
