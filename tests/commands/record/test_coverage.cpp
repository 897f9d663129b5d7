#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kRules = R"(static func tax(gold: int) -> int:
	if gold > 100:
		return gold / 2 # <b>
	if gold == 7:
		return 1
	return 0

static func zero(flag: bool) -> int:
	return 0 if flag else 0

static func unused() -> void:
	print("never")
)";

class TaxGame : public Sandbox {
 public:
  explicit TaxGame(const std::string& gold, const std::string& keys = "") {
    write("game/project.godot", "config_version=5\n");
    write("game/tax.gd", kRules);
    write("answer", "0");
    write("gdparity.json",
          R"({"gdparity": 1, "game": "game", "port": "steps answer=answer", )" + keys +
              R"("probes": [{"name": "tax", "call": "res://tax.gd:tax", "cases": 20,
      "inputs": {"gold": {"one_of": )" +
              gold + R"(}}},
      {"name": "zero", "call": "res://tax.gd:zero", "cases": 4, "inputs": {"flag": "bool"}}]})");
    EXPECT_THAT(run("gdparity record"), Exits(0, "Recorded"));
  }
};

TEST(Coverage, CountsOnlyWhatPassingCasesReachedAndNamesTheRest) {
  const TaxGame box("[0, 7]");
  const std::string summary = "; 4/6 lines matched, 2/3 functions under test\n";
  const Outcome verified = box.run("gdparity verify --out run.json");
  EXPECT_THAT(verified, Exits(1, summary));
  EXPECT_THAT(verified.out, HasSubstr("unreached: game/tax.gd:3: return gold / 2"));
  EXPECT_THAT(verified.out, Not(HasSubstr("unreached: game/tax.gd:5")));
  const std::string lcov = box.run("gdparity report run.json --format lcov").out;
  EXPECT_THAT(lcov, HasSubstr("SF:game/tax.gd\n"));
  EXPECT_THAT(lcov, HasSubstr("BRDA:2,0,0,0\nBRDA:2,0,1,1\nBRDA:4,0,2,0\nBRDA:4,0,3,1\n"));
  EXPECT_THAT(lcov, HasSubstr("DA:2,1\nDA:3,0\nDA:4,1\nDA:5,0\nDA:6,1\nDA:9,1\nLF:6\nLH:4\n"));
  EXPECT_THAT(box.run("gdparity report run.json --format html").out,
              HasSubstr("<i>3</i><i>never</i>        return gold / 2 # &lt;b&gt;"));

  box.run("gdparity verify --shard 1/2 --out 1.json");
  box.run("gdparity verify --shard 2/2 --out 2.json");
  for (int times = 0; times < 2; ++times) {
    box.run("gdparity report 1.json 2.json --out run.info");
  }
  EXPECT_EQ(box.read("run.info"), lcov);
  EXPECT_THAT(box.run("gdparity fuzz --cases 50"), Exits(1, summary));

  box.remove("found");
  box.remove("game");
  EXPECT_THAT(box.run("gdparity verify"), Exits(1, "unreached: game/tax.gd:3: in tax"));
}

TEST(Coverage, FollowsACommentWithoutAChangeToAnyReference) {
  const TaxGame box("[0, 1]");
  const auto stored = [&] {
    return box.read_all("references/tax") + box.read_all("references/zero") +
           box.read_all("references/gdparity.coverage/");
  };
  const std::string before = stored();
  box.replace("game/tax.gd", "\tif gold > 100", "\t# The rich pay more.\n\tif gold > 100");
  ASSERT_THAT(box.run("gdparity record --filter tax"), Exits(0, "Recorded"));
  EXPECT_THAT(box.run("gdparity verify"), Exits(1, "; coverage unknown for 1 reference\n"));
  ASSERT_THAT(box.run("gdparity record --filter zero"), Exits(0, "Recorded"));
  EXPECT_EQ(stored(), before);
  EXPECT_THAT(box.run("gdparity verify"), Exits(0, "unreached: game/tax.gd:4:"));
}

TEST(Coverage, FailsAWholeRunThatIsNotShownToMeetTheFloor) {
  const TaxGame box("[0, 1]", R"("coverage_floor": 67, )");
  const std::string problem = R"(66.6% of the lines under test are matched, and "coverage_floor")";
  EXPECT_THAT(box.run("gdparity verify"), Exits(1, problem));
  EXPECT_THAT(box.run("gdparity verify --shard 1/2 --out 1.json"), Exits(3, "PARTIAL"));
  box.run("gdparity verify --shard 2/2 --out 2.json");
  EXPECT_THAT(box.run("gdparity report 1.json 2.json"), Exits(1, problem));
  box.replace("gdparity.json", "67", "66");
  EXPECT_THAT(box.run("gdparity verify"), Exits(0, "4/6 lines matched"));

  box.write("references/gdparity.coverage/tax.gz",
            box.read("references/gdparity.coverage/zero.gz"));
  EXPECT_THAT(box.run("gdparity verify"), Exits(1, "coverage is unknown for 1 reference"));
  box.replace("gdparity.json", "66", "101");
  EXPECT_THAT(box.run("gdparity verify"), Exits(2, "from 0 to 100"));
}

}  // namespace
}  // namespace gdparity::test
