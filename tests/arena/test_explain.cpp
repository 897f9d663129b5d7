#include <set>
#include <sstream>

#include "arena_sandbox.hpp"

namespace gdparity::test {
namespace {

struct Culprit {
  std::string mistake;
  std::string name;
  /// The script and the function whose port has the mistake.
  std::string function;
};

const std::vector<Culprit> kCulprits{
    {"halves-to-even", "arena.damage", "combat.gd damage"},
    {"missing-mask", "arena.entity_hash", "hashing.gd mix"},
    {"movement-in-double", "arena.advance", "movement.gd advance"},
    {"missed-field", "arena.add_kill", "combo.gd add_kill"},
    {"missed-autoload", "arena.add_kill", "combo.gd add_kill"},
    {"missed-signal", "arena.add_kill", "combo.gd add_kill"},
    {"long-cooldown", "combat.hit", "skills.gd cast"},
    {"stable-sort", "skills.nova_ties", "skills.gd _hit_nearest"},
    {"full-grip-in-air", "movement.air_control", "heroics.gd _run"},
    {"early-return", "status.burn_kills_hero", "heroics.gd check_death"},
    {"deadly-poison", "status.poison_spares", "statuses.gd _pulse"},
    {"stun-lets-time-pass", "status.stun_monster", "brain.gd update"},
    {"floored-division", "ai.arithmetic", "postfix.gd _binary"},
    {"late-vanishing", "loot.vanish", "loot.gd _lie"},
    {"draw-on-equal-bounds", "loot.gear_first_floor", "loot.gd roll"},
    {"stack-of-six", "inventory.overflow", "inventory.gd take"},
    {"shorter-ledges", "floors.stairs", "floors.gd _ledges"},
};

/// Those of the lines that are shown with their source. Callers and the list of draws do not count.
std::set<std::string> functions_named(const std::string& output) {
  std::set<std::string> functions;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    std::ranges::replace(line, ':', ' ');
    std::array<std::string, 6> words;  // written res //rules/a.gd 12 in f
    std::istringstream parts(line.starts_with("  not run") ? line.substr(5) : line);
    for (std::string& word : words) {
      parts >> word;
    }
    if (words[0] != "called" && words[1] == "res" && words[4] == "in") {
      functions.insert(words[2].substr(words[2].rfind('/') + 1) + ' ' + words[5]);
    }
  }
  return functions;
}

TEST(Explain, NamesALineInEachFunctionThatWasPortedWrongly) {
  const ArenaSandbox box;
  const auto explain = [&](const std::string& mistake, const std::string& name) {
    return box.gdparity("explain " + name + ' ' + port_with(mistake));
  };
  std::size_t named = 0;
  for (const auto& [mistake, name, function] : kCulprits) {
    const Outcome outcome = explain(mistake, name);
    const std::set<std::string> functions = functions_named(outcome.out);
    EXPECT_EQ(outcome.exit, 0) << outcome;
    EXPECT_THAT(functions, testing::Contains(function)) << outcome;
    named += functions.size();
  }
  // The game has over a hundred functions, so naming many would prove nothing.
  EXPECT_LE(named, 4 * kCulprits.size());
  EXPECT_THAT(explain("changed-constant", "arena.combat"), Exits(0, "res://rules/combat.gd:4\n"));
}

}  // namespace
}  // namespace gdparity::test
