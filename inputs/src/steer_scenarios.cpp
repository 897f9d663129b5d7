#include <algorithm>
#include <cmath>

#include "inputs/generate.hpp"
#include "inputs/mutator.hpp"
#include "novelty.hpp"

namespace gdparity::inputs {
namespace {

constexpr std::int64_t kLongestTail = 12;
/// A reset and a round trip cost about as much as this many ticks.
constexpr std::size_t kTicksOfStart = 20;
/// Reporting this many comparisons costs about as much as a tick.
constexpr std::size_t kMeetingsPerTick = 8;
constexpr int kMostIdleScenarios = 150;
/// It ends once this many ticks, and a quarter of its budget, have reached no mark that was
/// unknown.
constexpr std::size_t kFewestIdleTicks = 12'000;

Scenario cut_at(Scenario scenario, std::int64_t ticks) {
  scenario.ticks = ticks;
  std::erase_if(scenario.commands, [&](const ScheduledCommand& it) { return it.tick > ticks; });
  for (ScheduledCommand& command : scenario.commands) {
    command.until = std::min(command.until, ticks);
  }
  return scenario;
}

class ScenarioSearch {
 public:
  ScenarioSearch(const ScenarioDomain& domain, const SearchPlan& plan,
                 std::set<std::uint32_t> known, const RunScenario& run)
      : domain_(domain),
        run_(run),
        known_(std::move(known)),
        left_(plan.budget),
        patience_(std::max(kFewestIdleTicks, plan.budget / 4)),
        mutator_(plan.seed, plan.literals) {}

  std::vector<SteeredScenario> search(const std::vector<Scenario>& given) {
    for (const Scenario& scenario : given) {
      play(scenario);
    }
    for (int idle = 0; left_ > 0 && idle_ticks_ < patience_ && idle < kMostIdleScenarios;) {
      idle = play(next()) ? 0 : idle + 1;
    }
    // A later one often grew from an earlier one, and makes it needless.
    std::ranges::reverse(found_);
    keep_what_adds(found_, known_);
    return found_;
  }

 private:
  /// A scenario that ends at a tick where something was new.
  struct Stem {
    Scenario scenario;
    std::vector<Meeting> meetings;
    std::size_t uses = 0;
  };

  Scenario next() {
    ValueSource& values = mutator_.values;
    if (stems_.empty() || values.chance(0.1)) {
      return cut_at(generate_scenario(domain_, values.bits()),
                    values.chance(0.2) ? domain_.ticks : std::min(kLongestTail, domain_.ticks));
    }
    // Each gets about the same number of ticks, so the new and the short go first.
    Stem& stem = *std::ranges::min_element(stems_, {}, [](const Stem& it) {
      return (it.uses + 1) * (kTicksOfStart + static_cast<std::size_t>(it.scenario.ticks));
    });
    ++stem.uses;
    Scenario scenario = stem.scenario;
    if (domain_.start && values.chance(0.15)) {
      mutator_.change_one(slots_of(*domain_.start, scenario.start));
    } else if (!scenario.commands.empty() && values.chance(0.4)) {
      answer(stem.meetings, scenario.commands.back().command);
    }
    const std::int64_t end = std::min(scenario.ticks + kLongestTail, domain_.ticks);
    while (scenario.ticks < end) {
      ++scenario.ticks;
      if (domain_.commands && values.chance(0.9)) {
        scenario.commands.push_back({scenario.ticks, values.draw(*domain_.commands)});
      }
    }
    return scenario;
  }

  /// Gives a command what one of its values was compared with, or else changes it at random.
  void answer(const std::vector<Meeting>& meetings, Value& command) {
    const std::vector<Slot> slots = slots_of(*domain_.commands, command);
    std::vector<std::pair<Slot, const Value*>> swaps;
    for (const Meeting& meeting : meetings) {
      for (const Slot& slot : slots) {
        if (side_of(meeting) != Side::kEqual && are_alike(*slot.value, meeting.left)) {
          swaps.emplace_back(slot, &meeting.right);
        } else if (side_of(meeting) != Side::kEqual && are_alike(*slot.value, meeting.right)) {
          swaps.emplace_back(slot, &meeting.left);
        }
      }
    }
    if (swaps.empty()) {
      return mutator_.change_one(slots);
    }
    const auto& [slot, word] = mutator_.values.pick(swaps);
    const bool is_list = word->kind() == Value::Kind::kArray && !word->as_array().empty();
    mutator_.offer(slot, is_list ? mutator_.values.pick(word->as_array()) : *word);
  }

  /// A state is how far a comparison is from its boundary: exactly while that is a small int.
  bool has_new_state(const Observation& tick) {
    bool is_new = false;
    for (const Meeting& meeting : tick.meetings) {
      const double distance = meeting.distance.value_or(HUGE_VAL);
      const bool is_count = meeting.left.is_int() && std::abs(distance) <= 16;
      const int state =
          is_count ? static_cast<int>(distance) : 100 + static_cast<int>(side_of(meeting));
      is_new |= states_.emplace(meeting.comparison, state).second;
    }
    return is_new;
  }

  bool play(const Scenario& scenario) {
    std::vector<Observation> ticks = run_(scenario);
    std::size_t cost = kTicksOfStart;
    for (const Observation& tick : ticks) {
      cost += 1 + tick.meetings.size() / kMeetingsPerTick;
    }
    left_ -= ticks.empty() ? left_ : std::min(left_, cost);
    idle_ticks_ += cost;
    std::optional<std::int64_t> last_new;
    const std::size_t before = marks_.size();
    std::set<std::uint32_t> reached;
    std::int64_t clean = 0;
    for (; clean < std::ssize(ticks) && ticks[clean].is_clean; ++clean) {
      const Observation& tick = ticks[clean];
      const std::size_t had = marks_.size();
      for (const std::uint32_t mark : tick.marks) {
        idle_ticks_ = marks_.insert(mark).second && !known_.contains(mark) ? 0 : idle_ticks_;
      }
      std::ranges::set_difference(tick.marks, known_, std::inserter(reached, reached.end()));
      last_new = has_new_state(tick) || marks_.size() > had ? clean : last_new;
    }
    if (marks_.size() > before && clean > 1) {
      found_.push_back({cut_at(scenario, clean - 1), std::move(reached)});
    }
    if (last_new) {
      stems_.push_back({cut_at(scenario, *last_new), std::move(ticks[*last_new].meetings)});
    }
    return last_new.has_value();
  }

  const ScenarioDomain& domain_;
  const RunScenario& run_;
  std::set<std::uint32_t> known_;
  std::size_t left_;
  std::size_t patience_;
  std::size_t idle_ticks_ = 0;
  Mutator mutator_;
  std::vector<Stem> stems_;
  std::set<std::uint32_t> marks_;
  std::set<std::pair<std::uint32_t, int>> states_;
  std::vector<SteeredScenario> found_;
};

}  // namespace

void keep_what_adds(std::vector<SteeredScenario>& found, std::set<std::uint32_t>& known) {
  std::vector<SteeredScenario> kept;
  for (SteeredScenario& each : found) {
    if (!std::ranges::includes(known, each.marks)) {
      known.insert(each.marks.begin(), each.marks.end());
      kept.push_back(std::move(each));
    }
  }
  found = std::move(kept);
}

std::vector<SteeredScenario> steer_scenarios(const ScenarioDomain& domain, const SearchPlan& plan,
                                             const std::vector<Scenario>& given,
                                             std::set<std::uint32_t> known,
                                             const RunScenario& run) {
  return ScenarioSearch(domain, plan, std::move(known), run).search(given);
}

}  // namespace gdparity::inputs
