#include "compare/verdict.hpp"
#include "formats/run.hpp"
#include "support/sandbox.hpp"

// tests/stored/1 is what format version 1 wrote. Never write it again: add a folder beside it.
namespace gdparity::test {
namespace {

class Version1 : public testing::Test, public Sandbox {
 protected:
  Version1() { copy("tests/stored/1"); }

  /// The port has one rule forked and one known failure.
  Outcome verify(const std::string& mistakes = {}) const {
    return run("MISTAKE='rich one-off " + mistakes + "' gdparity verify --out now.json");
  }
};

TEST_F(Version1, AProjectIsNotStaleAndCountsAsItDid) {
  ASSERT_THAT(verify(), Exits(0, "KNOWN"));
  const Counts counts = compare::read_run(path("now.json")).counts();
  EXPECT_EQ(counts, compare::read_run(path("runs/verify.json")).counts());
  for (const Status status :
       {Status::kPassed, Status::kFailed, Status::kExcluded, Status::kForked, Status::kAdopted}) {
    EXPECT_GT(counts[status], 0U) << static_cast<int>(status);
  }
  EXPECT_THAT(verify("draw-after"), Exits(1, "math.roll"));
}

TEST_F(Version1, GodotStillAgreesWithItsReferences) {
  EXPECT_THAT(run("gdparity record --check"), Exits(0, "same"));
}

TEST_F(Version1, RunsAreReportedWithTheirVerdicts) {
  const auto report = [&](const std::string& name) {
    return run("gdparity report --format md runs/" + name);
  };
  EXPECT_THAT(report("verify.json"), Exits(0, "math.damage"));
  EXPECT_THAT(report("fuzz.json"), Exits(1, "math.roll"));
  EXPECT_THAT(report("audit.json"), Exits(1, "hero.x"));
}

TEST_F(Version1, ReplaysAndLogsImportAsTheyDid) {
  ASSERT_EQ(run("gdparity import play/replay.json --out now.json").exit, 0);
  EXPECT_EQ(read("now.json"), read("play/scenarios.json"));
  EXPECT_THAT(run("gdparity compare play/log.jsonl play/trace.jsonl"), Exits(0, ""));
}

TEST_F(Version1, EveryFileIsShown) {
  for (const auto& [name, digest] : digests()) {
    const bool is_ours = !name.starts_with("game/") && name != "play/log.jsonl" &&
                         name != "play/replay.json" && !name.ends_with(".gitattributes");
    if (is_ours && !digest.empty()) {
      EXPECT_THAT(run("gdparity show " + name), Exits(0, "")) << name;
    }
  }
}

}  // namespace
}  // namespace gdparity::test
