#include "commands/fuzz.hpp"

#include <algorithm>
#include <random>

#include "base/progress.hpp"
#include "compare/verdict.hpp"
#include "fuzz/target.hpp"
#include "runner/port.hpp"

namespace gdparity::commands {
namespace {

using Clock = std::chrono::steady_clock;

/// Every target gets a first turn, however short the time.
constexpr std::int64_t kFirstTurn = 100;
constexpr std::int64_t kOverdueFirstTurn = 10;
/// What first turns and shrinking may take past the deadline.
constexpr std::chrono::seconds kGrace{5};
constexpr double kMostShare = 8;
constexpr Seconds kLongestTurn{1};

/// A probe or simulation in the run's scope.
struct Entrant {
  Item item;
  std::size_t game = 0;
  /// Null for a simulation.
  const Subject* probe = nullptr;
  const Simulation* simulation = nullptr;
  /// Why Godot's answers are not the ones to match.
  std::optional<std::string> exclusion;
  /// The gate's entry, if it may be missing from the port.
  const GateEntry* known = nullptr;
  std::unique_ptr<Target> target;
  Seconds spent{0};
  /// How much time it is due, beside one that has reached all.
  double share = 1;
  const FunctionMap* functions = nullptr;
};

Entrant enter(const Campaign& campaign, const Reference& reference) {
  Entrant entrant{{reference.name, reference.stage}, reference.subject->game, reference.subject};
  entrant.item.input_names = reference.subject->probe()->input_names;
  entrant.known = campaign.known_as_missing(reference.name);
  if (const GateEntry* excluded = find_entry(campaign.gate.excluded, reference.name)) {
    entrant.exclusion = excluded->reason;
  } else if (reference.own != nullptr) {
    entrant.exclusion = "it is forked, so Godot has no answers for it: " + reference.own->reason;
  }
  return entrant;
}

Entrant enter(const Campaign& campaign, const Simulation& simulation) {
  Entrant entrant{
      {simulation.name, simulation.stage, Unit::kScenarios}, simulation.game, nullptr, &simulation};
  bool has_wanted_scenario = false;
  for (const Reference* reference : campaign.scenarios_of(simulation)) {
    if (const GateEntry* excluded = find_entry(campaign.gate.excluded, reference->name)) {
      entrant.exclusion = "all its scenarios are excluded: " + excluded->reason;
    } else {
      const bool all_are_known =
          !std::exchange(has_wanted_scenario, true) || entrant.known != nullptr;
      entrant.known = all_are_known ? campaign.known_as_missing(reference->name) : nullptr;
    }
  }
  if (simulation.adapter.empty()) {
    entrant.exclusion = "it has no adapter, so it does not run in Godot";
  } else if (has_wanted_scenario) {
    entrant.exclusion.reset();
  }
  return entrant;
}

std::vector<Entrant> choose_entrants(const Campaign& campaign) {
  const std::vector<std::string>& filters = campaign.options.filters;
  std::vector<Entrant> entrants;
  for (const Reference& reference : campaign.inventory.references) {
    if (reference.unit == Unit::kCases &&
        passes_filters(filters, reference.name, reference.stage)) {
      entrants.push_back(enter(campaign, reference));
    }
  }
  for (const Simulation& simulation : campaign.project.simulations) {
    if (passes_filters(filters, simulation.name, simulation.stage)) {
      entrants.push_back(enter(campaign, simulation));
    }
  }
  return entrants;
}

/// Counts one that cannot run as a single result. Returns whether it can.
bool admit(Entrant& entrant, const runner::Session& port, bool is_dead) {
  Item& item = entrant.item;
  if (entrant.exclusion) {
    ++item.counts[Status::kExcluded];
    item.reason = *entrant.exclusion;
  } else if (is_dead) {
    ++item.counts[Status::kErrored];
    item.reason = "the port did not start";
  } else if (!port.offers(entrant.probe != nullptr ? "probes" : "simulations", item.name)) {
    ++item.counts[Status::kNotRun];
    item.reason = "the port has not registered it";
    item.known = entrant.known != nullptr ? std::optional(entrant.known->reason) : std::nullopt;
  }
  return item.counts.total() == 0;
}

/// It grows with the marks that are unreached in the functions that it has entered.
double share_of(const Entrant& entrant) {
  const MarkSet& reached = entrant.target->reached;
  double unreached = 0;
  for (const MappedFunction& function : *entrant.functions) {
    const auto count = std::ranges::lower_bound(reached, function.first + function.count) -
                       std::ranges::lower_bound(reached, function.first);
    unreached += count > 0 ? static_cast<double>(function.count - count) : 0;
  }
  return std::min(1 + std::sqrt(unreached), kMostShare);
}

/// The one that has had the least of its share goes next, for about half an even part of the rest.
void take_turns(std::vector<Entrant*> running, const Campaign& campaign) {
  while (!running.empty()) {
    const auto next = std::ranges::min_element(
        running, {}, [](const Entrant* entrant) { return entrant->spent / entrant->share; });
    Entrant& entrant = **next;
    Target& target = *entrant.target;
    const Clock::time_point start = Clock::now();
    std::int64_t cases = campaign.is_overdue() ? kOverdueFirstTurn : kFirstTurn;
    if (target.done > 0) {
      const Seconds left = (target.enough ? campaign.last_call : campaign.deadline) - start;
      const Seconds turn = std::min(kLongestTurn, left / 2 / static_cast<double>(running.size()));
      cases = std::max<std::int64_t>(1, std::llround(static_cast<double>(target.done) *
                                                     std::clamp(turn / entrant.spent, 0.01, 30.0)));
    }
    cases = std::min(
        cases, target.enough.value_or(campaign.options.cases.value_or(INT64_MAX)) - target.done);
    const bool is_due =
        !campaign.is_late() || target.done == 0 || (target.enough && !campaign.is_overdue());
    if (target.is_over || cases <= 0 || !is_due) {
      running.erase(next);
      continue;
    }
    target.advance(cases);
    entrant.spent += Clock::now() - start;
    entrant.share = share_of(entrant);
  }
}

void run_entrants(Campaign& campaign, std::vector<Entrant>& entrants, Run& run) {
  const Project& project = campaign.project;
  const runner::Port port = runner::find_port(project, campaign.options.port);
  const runner::Godot godot = runner::find_godot(campaign.options.godot);
  const Progress progress("Fuzzing", 0);
  const std::unique_ptr<runner::Session> session = port.session();
  const std::optional<runner::Failure> dead = runner::start_port(*session, port);
  runner::describe_run(project, port, *session, run.provenance);
  run.provenance.engine = godot.version;

  std::map<std::size_t, BothSides> games;
  std::vector<Entrant*> running;
  for (Entrant& entrant : entrants) {
    if (admit(entrant, *session, dead.has_value())) {
      BothSides& sides =
          games.try_emplace(entrant.game, godot, project, entrant.game, *session).first->second;
      entrant.target = entrant.probe != nullptr
                           ? probe_target(campaign, sides, *entrant.probe, entrant.item)
                           : simulation_target(campaign, sides, *entrant.simulation, entrant.item);
      note_ignored_fields(
          entrant.probe != nullptr ? entrant.probe->rules : entrant.simulation->rules,
          entrant.item);
      entrant.functions = &sides.tally().map();
      running.push_back(&entrant);
    }
  }
  if (campaign.options.seconds) {
    campaign.last_call = std::max(campaign.deadline, Clock::now()) + kGrace;
  }
  take_turns(running, campaign);
  for (Entrant* entrant : running) {
    entrant->target->finish();
    keep_cures_for(session->hello(), entrant->item);
    const Item& item = entrant->item;
    if (entrant->target->original_errors == item.counts.total()) {
      run.problems.push_back(
          fmt::format("\"{}\" has no clean case: {}. Mend the original, or narrow its inputs.",
                      item.name, item.reason));
    } else if (const auto& failure = entrant->target->original_failure) {
      run.problems.push_back(
          fmt::format("\"{}\" was cut short: {}. Mend the original, or narrow its inputs.",
                      item.name, *failure));
    }
  }
  Coverage& coverage = run.coverage.emplace();
  for (auto& [game, sides] : games) {
    coverage.merge(sides.tally().coverage(project, project.games[game]));
  }
  if (const std::optional<runner::Failure> failure = dead ? dead : session->finish()) {
    run.problems.push_back(failure->text());
  }
}

}  // namespace

std::int64_t random_fuzz_seed() { return std::random_device()(); }

Run fuzz(const Project& project, const FuzzOptions& options) {
  if (options.cases.value_or(1) < 1 || !(options.seconds.value_or(1) > 0)) {
    throw Error("a limit of nothing checks nothing", "Give --cases and --seconds above 0.");
  }
  runner::build_port(project, options.port);
  const Inventory inventory(project);
  const GateLists gate = read_gate(gate_file(project));
  Campaign campaign{project, options, gate, inventory};
  if (options.seconds || !options.cases) {
    const Seconds limit(std::min(options.seconds.value_or(kDefaultFuzzSeconds), 1e9));
    campaign.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(limit);
  }
  Run run{.kind = RunKind::kFuzz, .filters = options.filters, .seed = options.seed};
  run.warnings = inventory.warnings;
  std::vector<Entrant> entrants = choose_entrants(campaign);
  if (entrants.empty()) {
    run.problems.push_back(
        options.filters.empty()
            ? "The project holds nothing to fuzz. Declare a probe or a simulation."
            : fmt::format(
                  "Nothing matched: no probe or simulation has a name or stage that fits {}.",
                  fmt::join(options.filters, ", ")));
  }
  run_entrants(campaign, entrants, run);
  for (Entrant& entrant : entrants) {
    run.items.push_back(std::move(entrant.item));
  }
  std::ranges::move(unread_items(project, options.filters), std::back_inserter(run.items));
  compare::conclude(run);
  return run;
}

}  // namespace gdparity::commands
