#include <algorithm>

#include "audit/audits.hpp"
#include "compare/values.hpp"

namespace gdparity::commands {
namespace {

constexpr std::int64_t kSeeds[] = {1'234'567, 987'654'321'012, 20'480'001};
constexpr std::size_t kMostScenarios = 20;

struct Effect {
  bool on_generator = false;
  bool on_game = false;
  bool has_stepped = false;
  bool outlasts_first_tick = false;
  bool has_drawn = false;
  std::optional<std::int64_t> first_state;
};

/// A snapshot that merely repeats the seed does not depend on it.
bool differs_beyond_seed(const Answer& one, const Answer& other) {
  std::vector<Difference> found;
  compare::find_differences(one.out, other.out, compare::kSnapshotRules, "", found);
  return !compare::same(one.events.value_or(Array{}), other.events.value_or(Array{})) ||
         std::ranges::any_of(found, [](const Difference& difference) {
           return difference.expected != Value(kSeeds[0]);
         });
}

/// Returns false if the scenario does not run under other seeds.
bool add_effect(const AuditedSimulation& audited, Scenario scenario, Effect& effect) {
  scenario.seed = kSeeds[0];
  const Playback first(audited.session, audited.simulation, scenario);
  bool has_compared = false;
  for (const std::int64_t seed : std::span(kSeeds).subspan(1)) {
    scenario.seed = seed;
    std::optional<std::int64_t> at_start;
    const auto see = [&](const runner::Query& query, const Answer& now) {
      const std::int64_t tick = query.number;
      if (tick >= first.size()) {
        return false;
      }
      const Answer before = first.tick(tick).expected.answer();
      at_start = tick == 0 ? now.rng : at_start;
      has_compared = true;
      effect.on_generator |= before.rng != now.rng;
      effect.has_stepped |= tick > 0;
      effect.outlasts_first_tick |= tick > 0 && before.rng != now.rng;
      effect.on_game = effect.on_game || differs_beyond_seed(before, now);
      effect.has_drawn |= now.rng != at_start;
      effect.first_state = at_start;
      return true;
    };
    runner::play_scenario(audited.session,
                          runner::scenario_queries(audited.simulation.name, scenario),
                          {.each = see});
  }
  return has_compared;
}

}  // namespace

void audit_seed(const AuditedSimulation& audited, Check& check) {
  const std::vector<Scenario>& scenarios = audited.scenarios;
  Effect effect;
  bool has_run = false;
  for (std::size_t index = 0;
       index < scenarios.size() && !(effect.outlasts_first_tick && effect.on_game);
       index += 1 + scenarios.size() / kMostScenarios) {
    has_run |= add_effect(audited, scenarios[index], effect);
  }
  const std::string seeds = fmt::format("the seeds {}, {} and {}", kSeeds[0], kSeeds[1], kSeeds[2]);
  if (!has_run) {
    check.skip("no scenario runs under another seed");
  } else if (effect.first_state && !effect.on_generator && (effect.has_drawn || !effect.on_game)) {
    check.fail("");
    check.add(Finding::Level::kProven, audited.simulation.name,
              fmt::format("{} give the same draws: after the reset (generator) is {} for each, and "
                          "it is the same at every later tick",
                          seeds, *effect.first_state),
              "Set the generator's seed from reset()'s, and leave its state alone afterwards: "
              "`rng.state = 0` undoes `rng.seed = s`.");
  } else if (effect.on_generator && effect.has_stepped && !effect.outlasts_first_tick) {
    // Not proven: the seed may have done its work in reset(), as on a level's layout.
    check.skip("the seed reaches the generator only until the first tick");
    check.add(Finding::Level::kHint, audited.simulation.name,
              seeds + " give the same draws from tick 1 on",
              "Something in step() sets the generator's seed or state. Set it in reset() alone.");
  } else if (effect.on_game) {
    check.pass();
  } else {
    check.skip("nothing in its snapshots or events depends on the seed");
    check.add(Finding::Level::kHint, audited.simulation.name,
              seeds + " give the same states and events",
              "That is right for a game without chance. Otherwise seed its generator in reset(), "
              "and return it from generator() so that it can be watched.");
  }
}

}  // namespace gdparity::commands
