#include "arena_sandbox.hpp"
#include "formats/project.hpp"

namespace gdparity::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::StartsWith;

std::vector<std::string> failed_items(const Run& run) {
  std::vector<std::string> names;
  for (const Item& item : run.items) {
    EXPECT_EQ(item.counts.failing(), item.counts[Status::kFailed]) << item.name;
    if (item.counts.failing() > 0) {
      names.push_back(item.name);
    }
  }
  return names;
}

TEST(Mistakes, InAFormulaFailItsProbeAndNoOther) {
  const ArenaSandbox box;
  const std::string formulas = "--filter formulas --filter constants";
  EXPECT_THAT(failed_items(box.verify(port_with("none") + formulas, 3)), ElementsAre());
  for (const auto& [mistake, probe] : {std::pair{"halves-to-even", "arena.damage"},
                                       {"missing-mask", "arena.entity_hash"},
                                       {"movement-in-double", "arena.advance"},
                                       {"changed-constant", "arena.combat"}}) {
    EXPECT_THAT(failed_items(box.verify(port_with(mistake) + formulas, 1)), ElementsAre(probe));
  }
}

TEST(Mistakes, InAConstantFailByItsName) {
  EXPECT_THAT(ArenaSandbox().gdparity("verify --filter constants " + port_with("changed-constant")),
              Exits(1, "CRITICAL_CHANCE"));
}

TEST(Mistakes, InAMethodFailByTheNameOfWhatWasMissed) {
  const ArenaSandbox box;
  EXPECT_THAT(failed_items(box.verify(port_with("none") + "--filter methods", 3)), ElementsAre());
  for (const auto& [mistake, path] : {std::pair{"missed-field", "self.last_tick"},
                                      {"missed-autoload", "Records.score"},
                                      {"missed-signal", "(signals)"}}) {
    const gdparity::Run run = box.verify(port_with(mistake) + "--filter arena.add_kill", 1);
    const Example& example = run.items.at(0).examples.at(0);
    EXPECT_THAT(example.differences, ElementsAre(Field(&Difference::path, path)));
    EXPECT_EQ(example.state.size(), 2);
  }
  box.replace("examples/arena/gdparity.json", R"("domains")",
              R"("ignore_fields": ["*.score"], "domains")");
  const gdparity::Run run = box.verify(port_with("missed-autoload") + "--filter arena.add_kill", 3);
  EXPECT_THAT(run.items.at(0).notes, ElementsAre("these fields are ignored: *.score"));
}

/// The declared cases, and those that the search added.
std::size_t stored_kills(const ArenaSandbox& box) {
  return DumpReader(box.path("vectors/arena/arena.add_kill.jsonl.gz")).header().cases;
}

TEST(Mistakes, InAMethodCanBeKnownOrForked) {
  const ArenaSandbox box;
  const std::string edit = " arena.add_kill --reason test " + port_with("missed-signal");
  const auto verify = [&](const std::string& mistake) {
    return "verify --filter arena.add_kill " + port_with(mistake);
  };
  EXPECT_THAT(box.gdparity("gate known --add" + edit), Exits(0, ""));
  EXPECT_THAT(box.gdparity(verify("missed-signal")), Exits(3, "known"));
  EXPECT_THAT(box.gdparity(verify("missed-field")), Exits(1, "not listed"));
  fs::remove(box.path("examples/arena/gdparity.gate.json"));
  EXPECT_THAT(box.gdparity("gate fork" + edit), Exits(0, "forked"));
  EXPECT_THAT(box.gdparity(verify("missed-signal")),
              Exits(3, fmt::format("{} forked", stored_kills(box))));
  EXPECT_THAT(box.gdparity(verify("none")), Exits(1, "(signals)"));
}

TEST(Mistakes, InAMethodAreFuzzedToACaseThatKeepsItsState) {
  const ArenaSandbox box;
  const std::string filter = "--filter arena.add_kill";
  EXPECT_THAT(box.gdparity("fuzz --cases 200 --seed 1 " + port_with("missed-signal") + filter),
              Exits(1, "(signals)"));
  // The smallest streak that the next kill ranks up.
  const Project project = read_project(box.path("examples/arena"));
  const ChosenCase& found = project.subjects.at(0).probe()->examples.at(0);
  EXPECT_EQ(Value(found.state)["self"]["streak"].as_int(), 2);
  const std::size_t before = stored_kills(box);
  EXPECT_THAT(box.gdparity("record " + filter), Exits(0, ""));
  EXPECT_GT(stored_kills(box), before);
  EXPECT_THAT(box.gdparity("verify --case 1 " + port_with("missed-signal") + filter),
              Exits(1, "self.ranked_up"));
}

/// Where a mistake must first show, as worked out from the scenario and the rule.
struct Symptom {
  std::string mistake;
  std::string vector;
  std::int64_t tick;
  std::string path;
};

const std::vector<Symptom> kSymptoms{
    // The slash is cast at tick 2.
    {"long-cooldown", "combat.hit", 2, "hero.ready_at.0"},
    // The same rolls go to other monsters.
    {"stable-sort", "skills.nova_ties", 1, "monsters."},
    // The hero jumps at tick 1 and steers from tick 3.
    {"full-grip-in-air", "movement.air_control", 3, "hero.velocity"},
    // 3 hit points, less 2 at ticks 5, 10 and 15, plus 3 at tick 8.
    {"early-return", "status.burn_kills_hero", 15, "hero.revive_at"},
    // 4 hit points, less 2 at tick 10; the pulse at tick 20 would take the last.
    {"deadly-poison", "status.poison_spares", 20, "hero.hp"},
    // The spark is cast at tick 7.
    {"stun-lets-time-pass", "status.stun_monster", 7, "monsters.0.done_at"},
    // -7 / 2 goes to v4 when the one-tick animation ends.
    {"floored-division", "ai.arithmetic", 1, "monsters.0.memory.0"},
    // Dropped at tick 1, for 400 ticks.
    {"late-vanishing", "loot.vanish", 401, "drops.0"},
    {"draw-on-equal-bounds", "loot.gear_first_floor", 1, "rng"},
    // Dropped at tick 1, and picked up 10 ticks later.
    {"stack-of-six", "inventory.overflow", 11, "hero.bag.0.amount"},
    // The first generated floor comes at tick 8; its first ledges are in row 4.
    {"shorter-ledges", "floors.stairs", 8, "map.4"},
};

TEST(Mistakes, InARuleFailAtTheTickAndPathWhereTheyFirstShow) {
  const ArenaSandbox box;
  std::string every_filter;
  for (const auto& [mistake, vector, tick, path] : kSymptoms) {
    SCOPED_TRACE(mistake);
    const std::string filter = " --filter " + vector;
    every_filter += filter;
    const gdparity::Run run = box.verify(port_with(mistake) + filter, 1);
    ASSERT_THAT(failed_items(run), ElementsAre(vector));
    const Example& example = run.items.at(0).examples.at(0);
    EXPECT_EQ(example.divergence.value_or(Divergence{}).tick, tick);
    EXPECT_THAT(example.differences, Contains(Field(&Difference::path, StartsWith(path))));
  }
  const gdparity::Run unplanted = box.verify(port_with("none") + every_filter, 3);
  EXPECT_EQ(unplanted.counts()[Status::kPassed], kSymptoms.size());
}

}  // namespace
}  // namespace gdparity::test
