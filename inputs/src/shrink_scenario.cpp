#include <algorithm>

#include "inputs/shrink.hpp"

namespace gdparity::inputs {
namespace {

/// Takes out the ticks after `start`, with their commands, and moves the later ones up.
Scenario without_ticks(Scenario scenario, std::int64_t start, std::int64_t length) {
  const auto moved = [&](std::int64_t tick, std::int64_t if_cut) {
    return tick <= start ? tick : std::max(tick - length, if_cut);
  };
  for (ScheduledCommand& command : scenario.commands) {
    command.tick = moved(command.tick, start + 1);
    command.until = moved(command.until, start);
  }
  std::erase_if(scenario.commands, [](auto& command) { return command.until < command.tick; });
  scenario.ticks = std::max<std::int64_t>(1, scenario.ticks - length);
  return scenario;
}

class Shrinker {
 public:
  Shrinker(Scenario scenario, std::int64_t bad_tick, const ScenarioTrial& trial) : trial_(trial) {
    keep(std::move(scenario), bad_tick);
  }

  /// Removes runs of things, from the longest to single ones, and from the end to the start.
  template <class Count, class Remove>
  void remove_runs(const Count& count, const Remove& remove) {
    for (std::int64_t length = count(); length > 0; length /= 2) {
      for (std::int64_t end = count(); end >= length; end = std::min(end - length, count())) {
        attempt(remove(end - length, length));
      }
    }
  }

  void remove_commands() {
    remove_runs([&] { return std::int64_t{std::ssize(best.commands)}; },
                [&](std::int64_t start, std::int64_t length) {
                  Scenario candidate = best;
                  const auto first = candidate.commands.begin() + start;
                  candidate.commands.erase(first, first + length);
                  return candidate;
                });
  }

  void remove_ticks() {
    remove_runs([&] { return best.ticks - 1; },
                [&](std::int64_t start, std::int64_t length) {
                  return without_ticks(best, start, length);
                });
  }

  void simplify_commands(const std::optional<Domain>& domain) {
    for (std::size_t index = 0; index < best.commands.size(); ++index) {
      if (Scenario once = best; once.commands[index].until > once.commands[index].tick) {
        once.commands[index].until = once.commands[index].tick;
        attempt(std::move(once));
      }
      // A success may end the scenario earlier, and so drop this command and move the others.
      const std::size_t count = best.commands.size();
      simplify(domain, [&](Scenario& scenario) {
        return scenario.commands.size() == count && index < count
                   ? &scenario.commands[index].command
                   : nullptr;
      });
    }
  }

  void simplify(const std::optional<Domain>& domain, const std::function<Value*(Scenario&)>& spot) {
    if (!domain || spot(best) == nullptr) {
      return;
    }
    Value value = *spot(best);
    shrink_value(*domain, value, [&](const Array& candidates) -> std::optional<std::size_t> {
      for (std::size_t index = 0; index < candidates.size() && spot(best) != nullptr; ++index) {
        Scenario candidate = best;
        *spot(candidate) = candidates[index];
        if (attempt(std::move(candidate))) {
          return index;
        }
      }
      return std::nullopt;
    });
  }

  bool attempt(Scenario candidate) {
    const std::optional<std::int64_t> bad_tick = trial_(candidate);
    if (bad_tick) {
      keep(std::move(candidate), *bad_tick);
    }
    return bad_tick.has_value();
  }

  Scenario best;

 private:
  void keep(Scenario scenario, std::int64_t bad_tick) {
    const std::int64_t after = scenario.ticks - bad_tick;
    best = without_ticks(std::move(scenario), bad_tick, after);
  }

  const ScenarioTrial& trial_;
};

}  // namespace

Scenario shrink_scenario(const ScenarioDomain& domain, Scenario scenario, std::int64_t bad_tick,
                         const ScenarioTrial& trial) {
  Shrinker shrinker(std::move(scenario), bad_tick, trial);
  // Values are left until the scenario is as short as it gets, when a trial costs least.
  std::string before;
  const auto has_changed = [&] {
    const std::string now = scenario_digest(shrinker.best);
    return std::exchange(before, now) != now;
  };
  for (has_changed();;) {
    shrinker.remove_commands();
    shrinker.remove_ticks();
    if (has_changed()) {
      continue;
    }
    shrinker.simplify(domain.start, [](Scenario& candidate) { return &candidate.start; });
    shrinker.simplify_commands(domain.commands);
    if (!has_changed()) {
      return shrinker.best;
    }
  }
}

}  // namespace gdparity::inputs
