#include <sstream>

#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The paragraph of the output that starts so, with single spaces between its words.
std::string paragraph(const Outcome& outcome, const std::string& start) {
  const std::size_t begin = outcome.out.find("\n\n" + start);
  std::istringstream text(
      begin == std::string::npos
          ? ""
          : outcome.out.substr(begin, outcome.out.find("\n\n", begin + 1) - begin));
  std::string words;
  for (std::string word; text >> word;) {
    words += word + ' ';
  }
  return words;
}

/// A copy of the camp, of which a part is recorded.
class Camp : public Sandbox {
 public:
  explicit Camp(const std::string& filters) {
    copy("tests/commands/explain/camp");
    EXPECT_THAT(run("gdparity record " + filters), Exits(0, ""));
  }

  Outcome explain(const std::string& arguments) const {
    return run("gdparity explain " + arguments);
  }
};

TEST(Explain, FollowsEachValueToTheLineThatComputedIt) {
  const Camp camp("--filter ledger --filter take");
  const Outcome ledger = camp.explain("ledger");
  EXPECT_EQ(ledger.exit, 0) << ledger;
  EXPECT_EQ(
      paragraph(ledger, "rows.0"),
      "rows.0, in the original written res://rules.gd:29 in ledger rows.push_front(amount - 7) ");
  EXPECT_THAT(paragraph(ledger, "owner.gold"),
              AllOf(HasSubstr("written res://rules.gd:27"),
                    HasSubstr("using res://rules.gd:28 in ledger: more = 3")));
  EXPECT_THAT(paragraph(ledger, "owner.debt"), HasSubstr("written res://rules.gd:25"));
  EXPECT_THAT(paragraph(ledger, "twice"),
              AllOf(HasSubstr("written res://rules.gd:31"),
                    HasSubstr("from res://rules.gd:20 in doubled return amount * 2")));
  EXPECT_THAT(paragraph(ledger, "at.x"), AllOf(HasSubstr("at.x += 0.5"), Not(HasSubstr("at.y"))));

  const Outcome take = camp.explain("take --case 2");
  EXPECT_THAT(take.out, testing::StartsWith("take: case 2\n"));
  EXPECT_THAT(paragraph(take, "self.hp"),
              AllOf(HasSubstr("written res://guard.gd:9"), HasSubstr("hp -= dealt")));
  EXPECT_THAT(
      paragraph(take, "self.rage"),
      HasSubstr(
          "no line wrote it not run res://guard.gd:20 in take rage = 1 decided res://guard.gd:19"));
  EXPECT_THAT(paragraph(take, "self.scars.0"), HasSubstr("written res://guard.gd:18"));
  EXPECT_THAT(paragraph(take, "Guard.blows"), HasSubstr("written res://guard.gd:17"));
  EXPECT_THAT(paragraph(take, "(signals)"),
              AllOf(HasSubstr("written res://guard.gd:21"), HasSubstr("from res://guard.gd:15")));
}

TEST(Explain, ShowsBothSidesDrawsAndMarksTheFirstThatDiffers) {
  const Camp camp("--filter spot --filter every_draw --filter shipped");
  const Outcome spot = camp.explain("spot");
  EXPECT_THAT(paragraph(spot, "draws"), AllOf(HasSubstr(" 1 randi_range(1, 4) = "),
                                              HasSubstr("rules.cpp:6 > 2 randi_range(0, 29) = "),
                                              HasSubstr("res://rules.gd:3 randi_range(0, 19) = ")));
  EXPECT_THAT(paragraph(spot, "draw 2 is the first that differs"),
              AllOf(HasSubstr("original res://rules.gd:3 in spot"), HasSubstr("rules.cpp:7")));
  EXPECT_THAT(paragraph(camp.explain("every_draw"), "draws, the same on both sides"),
              HasSubstr("original: 8 calls port: 8 calls 1 shuffle(3 elements) res://rules.gd:10"));

  const Outcome shipped = camp.explain("shipped");
  EXPECT_THAT(shipped, Exits(0, "-DGDPARITY_PLACES=ON"));
  EXPECT_THAT(paragraph(shipped, "draws"),
              AllOf(HasSubstr("randi_range(1, 6)"), Not(HasSubstr("port"))));
}

TEST(Explain, ReachesALateTickWithOrWithoutRestore) {
  const Camp camp("--filter fire-001 --filter hidden_fire-001");
  for (const char* name : {"fire-001", "hidden_fire-001"}) {
    const Outcome outcome = camp.explain(name);
    EXPECT_THAT(outcome, Exits(0, "first bad tick 280"));
    EXPECT_THAT(paragraph(outcome, "logs.ash"),
                AllOf(HasSubstr("written res://fire.gd:15"), HasSubstr("tick = 280"),
                      Not(HasSubstr("fire.gd:13"))));
  }
}

TEST(Explain, SaysWhyItShowsNothing) {
  const Camp camp("--filter right --filter counts_objects");
  EXPECT_THAT(camp.run("gdparity verify --filter counts_objects"),
              Exits(1, "gdparity explain counts_objects --case 1\n"));
  const Outcome disturbed = camp.explain("counts_objects --case 1");
  EXPECT_THAT(disturbed, Exits(3, "With taps the original did not give the stored result"));
  EXPECT_THAT(disturbed.out, Not(HasSubstr("res://")));

  EXPECT_THAT(camp.explain("right --godot nowhere"), Exits(0, "nothing to explain"));
  EXPECT_THAT(camp.explain("right --case 1"), Exits(0, "nothing to explain"));
  EXPECT_THAT(camp.explain("right --case 999"), Exits(2, "has no case 999"));
  EXPECT_THAT(camp.explain("righ"), Exits(2, "is named \"righ\". It has right,"));
  EXPECT_THAT(camp.explain("spot"), Exits(2, "gdparity record"));
  EXPECT_THAT(camp.explain("counts_objects --godot nowhere"), Exits(2, "nowhere"));
  camp.replace("gdparity.json", R"("port")", R"("build": "exit 7", "port")");
  EXPECT_THAT(camp.explain("right"), Exits(2, "exited with 7"));
  camp.replace("game/rules.gd", "amount * 2", "amount * 3");
  EXPECT_THAT(camp.explain("right"), Exits(2, "is stale"));
}

}  // namespace
}  // namespace gdparity::test
