#include "audit/audits.hpp"
#include "compare/values.hpp"
#include "formats/lock.hpp"
#include "formats/value_text.hpp"
#include "inputs/generate.hpp"

namespace gdparity::commands {
namespace {

constexpr char kChanceCure[] =
    "Take everything from the seed and the commands: no clock, randomize(), unseeded generator, "
    "instance id, address or uninitialised memory.";
constexpr char kLeakCure[] =
    "Something outlives a run, such as a static variable, an autoload or a cached resource. Set it "
    "in reset(), or move it into the game's state.";

/// Finds the simplest way to make the scenario go differently. `second` has run other scenarios.
void explain(const AuditedSimulation& audited, const Scenario& scenario, const Playback& played,
             runner::Session& second, Check& check) {
  const std::unique_ptr<runner::Session> fresh = second.sibling();
  const Playback alone(*fresh, audited.simulation, scenario);
  std::string when = "two runs, each in a new process,";
  std::optional<runner::Played> departure = alone.replay(*second.sibling());
  const bool is_chance = departure.has_value();
  if (!departure) {
    when = "a run in a new process and a second one right after it";
    departure = alone.replay(*fresh);
  }
  if (!departure) {
    when = "a run in a new process and one after other scenarios";
    departure = alone.replay(second);
  }
  if (!departure) {
    departure = played.replay(*second.sibling());
  }
  if (!check.fail(departure ? fault_of(*departure->example) : "")) {
    return;
  }
  if (!departure) {
    return check.add(Finding::Level::kProven, scenario.name,
                     "two runs of it gave different answers, though four more agreed", kChanceCure);
  }
  check.add(Finding::Level::kProven, scenario.name,
            fmt::format("{} first differ at tick {}, in {}", when, departure->matched,
                        what_differs(*departure->example)),
            is_chance ? kChanceCure : kLeakCure, departure->example->differences);
}

/// Only Godot knows what an object starts as, so such inputs come from the recording.
std::vector<runner::Query> calls_to_audit(const Game& game, const Subject& probe) {
  constexpr std::size_t kCases = 64;
  const fs::path file = game.references / reference_file(probe, Origin::kGodot);
  std::vector<runner::Query> calls;
  if (fs::exists(file) && DumpReader(file).header().has_objects) {
    DumpReader dump(file);
    for (std::optional<Case> stored; calls.size() < kCases && (stored = dump.next());) {
      runner::set_call(calls.emplace_back(), probe.name, stored->in, stored->state,
                       stored->seed.value_or(0));
    }
  } else if (!probe.probe()->has_objects()) {
    const std::uint64_t seed = inputs::seed_of_name(probe.name);
    inputs::ProbeInputs drawn(*probe.probe(), seed, 0);
    for (std::size_t index = 0; index < kCases; ++index) {
      const ChosenCase chosen = drawn.next_case();
      runner::set_call(calls.emplace_back(), probe.name, chosen.in, chosen.state,
                       inputs::seed_of_case(seed, index));
    }
  }
  return calls;
}

void audit_probe(runner::Session& first, runner::Session& second, const Subject& probe,
                 const std::vector<runner::Query>& calls, Check& check) {
  if (calls.empty()) {
    return check.skip("\"" + probe.name + "\" takes objects, and has not been recorded");
  }
  bool has_clean_case = false;
  std::size_t unanswered = 0;
  for (const auto& [cases, failure] : runner::call_twice(first, second, calls)) {
    if (failure) {
      ++unanswered;
      continue;
    }
    const auto& [one, other] = cases;
    if (one.error && other.error) {
      continue;
    }
    has_clean_case = true;
    std::vector<Difference> differences = compare::case_differences(one, other, probe.rules);
    if (!differences.empty()) {
      if (check.fail(probe.name)) {
        check.add(Finding::Level::kProven, probe.name,
                  fmt::format("the inputs {} give another result in a second process, which was "
                              "sent the same cases last first",
                              describe(one.in, 200)),
                  "Keep nothing between calls, and read no clock or unseeded generator.",
                  std::move(differences));
      }
      return;
    }
  }
  if (unanswered > 0) {
    check.note(fmt::format("{} of {} cases of \"{}\" were lost to crashes or hangs", unanswered,
                           calls.size(), probe.name));
  }
  has_clean_case ? check.pass() : check.skip("every case of \"" + probe.name + "\" is an error");
}

}  // namespace

void audit_determinism(const AuditedSimulation& audited,
                       const std::set<std::string>& known_failures, Check& check,
                       SnapshotFields& fields,
                       const std::function<void(const Scenario&, const Playback*)>& each) {
  const Simulation& simulation = audited.simulation;
  const std::vector<Scenario>& scenarios = audited.scenarios;
  std::vector<std::optional<Playback>> saved(scenarios.size());
  const std::unique_ptr<runner::Session> backward = audited.session.sibling();
  for (std::size_t step = 0; step < scenarios.size(); ++step) {
    const std::size_t index = runner::index_at(step, scenarios.size(), runner::Order::kLastFirst);
    saved[index].emplace(*backward, simulation, scenarios[index]);
  }
  // Each explanation starts several processes, and one fault usually spoils every scenario.
  int explanations_left = 3;
  for (std::size_t index = 0; index < scenarios.size(); ++index) {
    const Scenario& scenario = scenarios[index];
    const auto see = [&](std::int64_t tick, Answer& answer) {
      fields.add({&scenario, tick, std::move(answer.out)});
    };
    const Playback played(audited.session, simulation, scenario, see, &*saved[index]);
    saved[index].reset();
    // A lone scenario has not yet run after another.
    const bool is_same = !played.example && (scenarios.size() > 1 || !played.replay(*backward));
    if (played.error && known_failures.contains(scenario.name)) {
      check.skip("\"" + scenario.name + "\" is a known failure that stops with an error");
    } else if (played.error) {
      check.error(fmt::format("{}, tick {}", scenario.name, played.size()), *played.error);
    } else if (is_same) {
      check.pass();
    } else if (explanations_left-- > 0) {
      explain(audited, scenario, played, *backward, check);
    } else {
      check.fail("");
    }
    each(scenario, is_same && !played.error ? &played : nullptr);
  }
}

void audit_probe_determinism(runner::Session& session, const Game& game,
                             const std::vector<const Subject*>& probes,
                             const std::set<std::string>& known_failures, Check& check) {
  const std::unique_ptr<runner::Session> second = session.sibling();
  for (const Subject* probe : probes) {
    if (session.offers("probes", probe->name)) {
      audit_probe(session, *second, *probe, calls_to_audit(game, *probe), check);
    } else if (known_failures.contains(probe->name)) {
      check.skip("\"" + probe->name + "\" is a known failure that is not registered");
    } else {
      check.miss(probe->name);
    }
  }
}

}  // namespace gdparity::commands
