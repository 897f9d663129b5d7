#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "compare/diagnosis.hpp"
#include "formats/value_text.hpp"
#include "fuzz/target.hpp"
#include "inputs/generate.hpp"
#include "inputs/scenario_source.hpp"
#include "inputs/shrink.hpp"
#include "record/recording.hpp"
#include "verify/worsening.hpp"

namespace gdparity::commands {
namespace {

/// What shrinking may spend, in ticks. Counted and not timed, so that a seed repeats its result.
constexpr std::int64_t kShrinkTicks = 60'000;
constexpr std::int64_t kCostOfTrial = 20;
constexpr std::int64_t kTicksOfCrash = 1'000;

/// The search starts after this many scenarios, so that a short run gets to every simulation.
constexpr std::uint64_t kScenariosBeforeSearch = 4;
constexpr std::size_t kTicksOfSearch = 12'000;

using Symptoms = std::set<std::string>;

/// All that differs, whatever its ids and indices.
Symptoms symptoms_of(const Example& example) {
  if (example.status == Status::kErrored) {
    return {"(error) " + example.message};
  }
  Symptoms symptoms;
  for (const Difference& difference : example.differences) {
    std::string path = difference.path.starts_with("(events)") ? "(events)" : difference.path;
    std::erase_if(path, is_digit);
    // The hash follows from the state, so it is a symptom only when nothing else is.
    if (path != "(hash)" || symptoms.empty()) {
      symptoms.insert(path);
    }
  }
  if (!example.divergence->missing_events.empty() || !example.divergence->extra_events.empty()) {
    symptoms.insert("(events)");
  }
  if (example.more_differences > 0) {
    symptoms.insert("(more than are listed)");
  }
  return symptoms;
}

/// The first tick at which a fork leaves what Godot did. The port of today has no say in it.
std::optional<Example> where_forked(const Reference& reference) {
  return first_bad_tick(*reference.subject, reference.game->references / reference.recorded->file,
                        reference.file());
}

/// How the scenarios that the gate lists as known, or as forked, differ from Godot.
struct Excuses {
  std::vector<const Reference*> untried;
  Symptoms symptoms;
  std::string reason;
};

class SimulationTarget final : public Target {
 public:
  SimulationTarget(const Campaign& campaign, BothSides& sides, const Simulation& simulation,
                   Item& item)
      : Target(campaign, sides, item),
        simulation_(simulation),
        folder_(found_scenarios_folder(campaign.project.games[simulation.game], simulation.name)),
        source_(simulation, patterns(), campaign.seed_for(simulation.name)) {
    for (const Reference* reference : campaign.scenarios_of(simulation)) {
      if (reference->own != nullptr && !reference->flaw()) {
        forks_.untried.push_back(reference);
      }
      if (campaign.known(reference->name) != nullptr) {
        known_.untried.push_back(reference);
      }
    }
  }

  void advance(std::int64_t cases) override {
    if (played_ == kScenariosBeforeSearch) {
      search();
    }
    std::vector<Scenario> scenarios;
    for (std::int64_t ticks = 0; ticks < cases && !is_over; ticks += scenarios.back().ticks) {
      scenarios.push_back(scenario_at(played_ + scenarios.size()));
      if (played_ + scenarios.size() == kScenariosBeforeSearch) {
        break;
      }
    }
    std::vector<Outcome> outcomes = sides_.play(simulation_, scenarios);
    for (std::size_t index = 0; index < outcomes.size() && !is_over; ++index) {
      has_sent_commands_ = has_sent_commands_ || !scenarios[index].commands.empty();
      take(std::move(outcomes[index]), scenarios[index].ticks);
      done += scenarios[index].ticks;
      ++played_;
    }
  }

  void finish() override {
    item_.notes.push_back(counted(played_, "fresh scenario") + " of " + counted(done, "tick"));
    if (excused_ > 0) {
      item_.notes.push_back(fmt::format(
          "{} differed where a known or forked scenario does, which left {} of {} not compared; "
          "another mistake can hide in those paths or ticks",
          counted(excused_, "scenario"), counted(unseen_ticks_), counted(done, "tick")));
    }
    if (!has_sent_commands_ && !simulation_.domain.commands) {
      item_.notes.emplace_back(R"(no command was sent: give the simulation "commands")");
    }
    if (found_) {
      shrink_and_save();
    } else if (item_.counts.failing() > 0) {
      item_.known = known_.reason;
    }
    item_.shortfall = item_.counts.failing();
  }

 private:
  /// In the domain of the first scenario, and beyond all that has been reached.
  void search() {
    if (Steerer* steerer = sides_.steerer()) {
      steerer->is_late = [this] { return campaign_.time.is_late(); };
      steered_ = steerer->scenarios(simulation_, source_.domain_at(0),
                                    {campaign_.seed_for(simulation_.name), kTicksOfSearch},
                                    {reached.begin(), reached.end()});
      // What a search that was cut short gives, the same seed would not give again.
      is_over = campaign_.time.is_late();
    }
  }

  bool is_steered(std::uint64_t number) const {
    return number - kScenariosBeforeSearch < steered_.size();
  }
  Scenario scenario_at(std::uint64_t number) const {
    return is_steered(number) ? steered_[number - kScenariosBeforeSearch].scenario
                              : source_.at(number);
  }

  /// What earlier runs found is left out, or the same seed would not give the same run twice.
  std::vector<const Subject*> patterns() const {
    std::vector<const Subject*> subjects;
    for (const Reference* reference : campaign_.scenarios_of(simulation_)) {
      if (fs::path(reference->subject->place.file).parent_path() != folder_ &&
          find_entry(campaign_.gate.excluded, reference->name) == nullptr) {
        subjects.push_back(reference->subject);
      }
    }
    return subjects;
  }

  /// Whether every symptom is also one of a listed scenario. They are played only as far as needed.
  bool explains(Excuses& excuses, const Example& example) {
    const Symptoms symptoms = symptoms_of(example);
    while (!std::ranges::includes(excuses.symptoms, symptoms)) {
      if (excuses.untried.empty()) {
        return false;
      }
      const Reference& reference = *excuses.untried.back();
      excuses.untried.pop_back();
      const bool is_fork = &excuses == &forks_;
      if (const auto listed = is_fork ? where_forked(reference) : known_failure_of(reference)) {
        excuses.symptoms.merge(symptoms_of(*listed));
        excuses.reason =
            fmt::format("it differs as \"{}\" does: {}", reference.name,
                        is_fork ? reference.own->reason : campaign_.known(reference.name)->reason);
      }
    }
    return true;
  }

  /// How the port fails a listed scenario now, unless that is worse than listed.
  std::optional<Example> known_failure_of(const Reference& reference) {
    Scenario scenario = inputs::scenario_of(*reference.subject);
    if (!scenario.seed && !reference.flaw()) {
      scenario.seed = TraceReader(reference.file(), false).header().seed;
    }
    if (!scenario.seed) {
      return std::nullopt;
    }
    std::optional<Example> example;
    try {
      example = sides_.play(simulation_, {&scenario, 1}).front().example;
    } catch (const runner::OutOfTime&) {
      item_.notes.push_back(fmt::format("there was no time to play \"{}\"", reference.name));
    }
    if (!example) {
      return std::nullopt;
    }
    const std::int64_t tick = example->divergence->tick;
    const Item now{.unit = Unit::kScenarios,
                   .shortfall = static_cast<std::uint64_t>(scenario.ticks + 1 - tick),
                   .failures = {example->status, tick}};
    const KnownFailure& listed = campaign_.known(reference.name)->failing.at(reference.name);
    return worsening(listed, now) ? std::nullopt : example;
  }

  void excuse(const Example& example, std::int64_t ticks) {
    ++excused_;
    unseen_ticks_ += ticks - example.divergence->tick;
  }

  void take(Outcome outcome, std::int64_t ticks) {
    if (!outcome.original_error) {
      unite(reached, outcome.marks);
      sides_.tally().add(outcome.marks, standing_of(!outcome.example));
    }
    if (outcome.original_error) {
      exclude(*outcome.original_error);
    } else if (!outcome.example) {
      ++item_.counts[Status::kPassed];
    } else if (explains(forks_, *outcome.example)) {
      ++item_.counts[Status::kExcluded];
      item_.reason = "a rule is forked, and " + forks_.reason;
      excuse(*outcome.example, ticks);
    } else {
      ++item_.counts[outcome.example->status];
      if (explains(known_, *outcome.example)) {
        excuse(*outcome.example, ticks);
      } else {
        found_ = std::move(outcome.example);
        is_over = true;
      }
    }
  }

  std::optional<std::int64_t> still_fails(const Scenario& candidate) {
    try {
      return budget_ < 0 ? std::nullopt : bad_tick_of(candidate);
    } catch (const runner::OutOfTime&) {
      budget_ = -1;
      return std::nullopt;
    }
  }

  std::optional<std::int64_t> bad_tick_of(const Scenario& candidate) {
    Outcome outcome = sides_.play(simulation_, {&candidate, 1}).front();
    budget_ -= kCostOfTrial + candidate.ticks;
    if (outcome.failure) {
      budget_ -= outcome.failure->exit_code ? kTicksOfCrash : kShrinkTicks;
    }
    if (!outcome.example || outcome.example->status != found_->status ||
        explains(forks_, *outcome.example) || explains(known_, *outcome.example)) {
      return std::nullopt;
    }
    found_ = std::move(outcome.example);
    return found_->divergence->tick;
  }

  void shrink_and_save() {
    Scenario scenario = scenario_at(played_ - 1);
    if (const std::optional<std::int64_t> bad_tick = still_fails(scenario)) {
      scenario = inputs::shrink_scenario(
          source_.domain_at(is_steered(played_ - 1) ? 0 : played_ - 1), scenario, *bad_tick,
          [this](const Scenario& next) { return still_fails(next); });
      scenario.name = fmt::format("{}-found-{}", simulation_.name.substr(0, 100),
                                  scenario_digest(scenario).substr(0, 8));
      const fs::path file = folder_ / (scenario.name + ".json");
      write_file(file, scenarios_text({scenario}));
      note_saved(file);
    } else {
      note_unsaved();
    }
    item_.notes.push_back(fmt::format("the scenario has {}, {}, the seed {} and the start {}",
                                      counted(scenario.ticks, "tick"),
                                      counted(scenario.commands.size(), "command"), *scenario.seed,
                                      describe(scenario.start, 200)));
    found_->rerun = campaign_.rerun(simulation_.name, done);
    if (found_->status == Status::kFailed) {
      item_.causes = compare::diagnose_divergence(*found_);
      compare::suspect_c_library(sides_.libraries(simulation_).differing(), item_);
    }
    item_.examples.push_back(*found_);
  }

  const Simulation& simulation_;
  fs::path folder_;
  inputs::ScenarioSource source_;
  std::vector<inputs::SteeredScenario> steered_;
  Excuses known_;
  Excuses forks_;
  std::uint64_t played_ = 0;
  bool has_sent_commands_ = false;
  /// The scenarios whose difference the gate explains, and their ticks after it.
  std::uint64_t excused_ = 0;
  std::int64_t unseen_ticks_ = 0;
  /// The first difference that the gate does not explain, and then its shrunk form.
  std::optional<Example> found_;
  std::int64_t budget_ = kShrinkTicks;
};

}  // namespace

std::unique_ptr<Target> simulation_target(const Campaign& campaign, BothSides& sides,
                                          const Simulation& simulation, Item& item) {
  return std::make_unique<SimulationTarget>(campaign, sides, simulation, item);
}

}  // namespace gdparity::commands
