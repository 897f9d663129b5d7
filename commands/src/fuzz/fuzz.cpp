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

/// What first turns get when starting has taken all the time.
constexpr std::chrono::seconds kGrace{5};
/// Fresh inputs leave a tenth of the time, up to this, for shrinking what the last of them find.
constexpr Seconds kMostReserve{5};
constexpr std::int64_t kManyCases = 10'000;

/// A probe or simulation in the run's scope.
struct Entrant {
  Item item;
  std::size_t game = 0;
  /// Null for a simulation.
  const Reference* probe = nullptr;
  const Simulation* simulation = nullptr;
  /// Why Godot's answers are not the ones to match.
  std::optional<std::string> exclusion;
  /// The gate's entry, if it may be missing from the port.
  const GateEntry* known = nullptr;
  std::unique_ptr<Target> target;
};

Entrant enter(const Campaign& campaign, const Reference& reference) {
  Entrant entrant{{reference.name, reference.stage}, reference.subject->game, &reference};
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

/// Its target is made in its first turn, since that asks Godot about its objects.
inputs::AfterTurn take_turn(const Campaign& campaign, BothSides& sides, Entrant& entrant,
                            std::int64_t cases) {
  try {
    if (!entrant.target) {
      entrant.target = entrant.probe != nullptr
                           ? probe_target(campaign, sides, *entrant.probe, entrant.item)
                           : simulation_target(campaign, sides, *entrant.simulation, entrant.item);
    }
    entrant.target->advance(cases);
  } catch (const runner::OutOfTime&) {
    entrant.item.notes.emplace_back("the time ran out in the middle of its turn");
    return {.is_over = true};
  }
  const Target& target = *entrant.target;
  return {target.done, target.is_over, target.enough, target.unreached()};
}

void finish_entrant(Entrant& entrant, Run& run) {
  Item& item = entrant.item;
  Target* target = entrant.target.get();
  if (target == nullptr || (target->done == 0 && item.counts.total() == 0)) {
    ++item.counts[Status::kNotRun];
    item.reason = "the time ran out before its first case; raise --seconds, or use --filter";
    return;
  }
  target->finish();
  if (target->original_errors == item.counts.total()) {
    run.problems.push_back(
        fmt::format("\"{}\" has no clean case: {}. Mend the original, or narrow its inputs.",
                    item.name, item.reason));
  } else if (const auto& failure = target->original_failure) {
    run.problems.push_back(fmt::format(
        "\"{}\" was cut short: {}. Mend the original, or narrow its inputs.", item.name, *failure));
  }
}

void start_games(std::map<std::size_t, BothSides>& games, const std::vector<Entrant*>& running,
                 Campaign& campaign) {
  for (auto& [number, sides] : games) {
    const auto has = [&, game = number](bool is_probe) {
      return std::ranges::any_of(running, [&](const Entrant* entrant) {
        return entrant->game == game && (entrant->probe != nullptr) == is_probe;
      });
    };
    sides.start(has(true) && campaign.options.cases.value_or(INT64_MAX) > kManyCases, has(false));
  }
  campaign.time.last_call = std::max(campaign.time.last_call, Clock::now() + kGrace);
  for (auto& [number, sides] : games) {
    sides.limit_to(campaign.time.last_call);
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
  runner::compare_versions(*session, godot.version, run.warnings);

  std::map<std::size_t, BothSides> games;
  std::vector<Entrant*> running;
  for (Entrant& entrant : entrants) {
    if (admit(entrant, *session, dead.has_value())) {
      games.try_emplace(entrant.game, godot, project, entrant.game, *session);
      note_ignored_fields(
          entrant.probe != nullptr ? entrant.probe->subject->rules : entrant.simulation->rules,
          entrant.item);
      running.push_back(&entrant);
    }
  }
  start_games(games, running, campaign);
  const auto advance = [&](std::size_t index, std::int64_t cases) {
    return take_turn(campaign, games.at(running[index]->game), *running[index], cases);
  };
  inputs::take_turns(running.size(), campaign.time, campaign.options.cases.value_or(INT64_MAX),
                     advance, [&](std::size_t index) {
                       finish_entrant(*running[index], run);
                       keep_cures_for(session->hello(), running[index]->item);
                     });
  // Turns end in an order that depends on the machine.
  std::ranges::sort(run.problems);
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
    campaign.time.last_call = Clock::now() + std::chrono::duration_cast<Clock::duration>(limit);
    campaign.time.deadline = campaign.time.last_call - std::chrono::duration_cast<Clock::duration>(
                                                           std::min(limit / 10, kMostReserve));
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
                  separated(options.filters, ", ")));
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
