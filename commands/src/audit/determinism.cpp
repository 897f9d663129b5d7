#include <fmt/core.h>

#include "audit/audits.hpp"
#include "audit/run_digest.hpp"
#include "compare/values.hpp"
#include "formats/value_text.hpp"
#include "inputs/generate.hpp"
#include "runner/queries.hpp"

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
  const Rules rules = audited.simulation.rules;
  const std::unique_ptr<runner::Session> fresh = second.sibling();
  const Playback alone = play_back(*fresh, audited.simulation, scenario);
  std::string when = "two runs, each in a new process,";
  std::optional<Departure> departure = replay(*second.sibling(), alone.ticks, rules);
  const bool is_chance = departure.has_value();
  if (!departure) {
    when = "a run in a new process and a second one right after it";
    departure = replay(*fresh, alone.ticks, rules);
  }
  if (!departure) {
    when = "a run in a new process and one after other scenarios";
    departure = replay(second, alone.ticks, rules);
  }
  if (!departure) {
    departure = replay(*second.sibling(), played.ticks, rules);
  }
  if (!check.fail(departure ? departure->fault() : "")) {
    return;
  }
  if (!departure) {
    return check.add(Finding::Level::kProven, scenario.name,
                     "two runs of it gave different answers, though four more agreed", kChanceCure);
  }
  check.add(
      Finding::Level::kProven, scenario.name,
      fmt::format("{} first differ at tick {}, in {}", when, departure->index, departure->what()),
      is_chance ? kChanceCure : kLeakCure, departure->example.differences);
}

std::uint64_t digest_of_run(runner::Session& session, const Simulation& simulation,
                            const Scenario& scenario) {
  RunDigest digest(simulation.rules);
  play_back(session, simulation, scenario,
            [&](std::int64_t /*tick*/, const Answer& answer) { digest.add(answer); });
  return digest.value();
}

/// A case that the driver did not answer, as after a crash, is empty.
std::vector<std::optional<Case>> call_all(runner::Session& session, const Subject& probe,
                                          bool backwards) {
  constexpr std::size_t kCases = 64;
  const std::uint64_t seed = inputs::seed_of_name(probe.name);
  inputs::ProbeInputs inputs(*probe.probe(), seed, 0);
  std::vector<Array> arguments(kCases);
  for (Array& in : arguments) {
    in = inputs.next();
  }
  std::vector<std::optional<Case>> cases(kCases);
  std::size_t sent = 0;
  session.call_each(
      [&](runner::Query& query) {
        const std::size_t index = backwards ? kCases - 1 - sent : sent;
        if (sent < kCases) {
          runner::set_call(query, probe.name, arguments[index], inputs::seed_of_case(seed, index));
          query.number = static_cast<std::int64_t>(index);
        }
        return sent++ < kCases;
      },
      [&](const runner::Query& query, const runner::Reply& reply) {
        if (reply.failure() == nullptr) {
          cases[query.number] =
              runner::case_from(arguments[query.number], query.seed, reply.answer());
        }
        return reply.failure() != nullptr;
      });
  return cases;
}

void audit_probe(runner::Session& first, runner::Session& second, const Subject& probe,
                 Check& check) {
  const auto forward = call_all(first, probe, false);
  const auto backward = call_all(second, probe, true);
  bool has_clean_case = false;
  std::size_t unanswered = 0;
  for (std::size_t index = 0; index < forward.size(); ++index) {
    if (!forward[index] || !backward[index]) {
      ++unanswered;
      continue;
    }
    const Case& one = *forward[index];
    const Case& other = *backward[index];
    if (one.error && other.error) {
      continue;
    }
    has_clean_case = true;
    const auto error_of = [](const Case& each) {
      return each.error ? Value(*each.error) : Value();
    };
    auto differences = one.error || other.error
                           ? std::vector<Difference>{{"(error)", error_of(one), error_of(other)}}
                           : compare::case_differences(one, other, probe.rules);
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
                           forward.size(), probe.name));
  }
  has_clean_case ? check.pass() : check.skip("every case of \"" + probe.name + "\" is an error");
}

}  // namespace

void audit_determinism(const AuditedSimulation& audited,
                       const std::set<std::string>& known_failures, Check& check,
                       Coverage& coverage,
                       const std::function<void(const Scenario&, const Playback*)>& each) {
  const Simulation& simulation = audited.simulation;
  const std::vector<Scenario>& scenarios = audited.scenarios;
  // Only digests are kept of this pass, so memory holds one run at a time.
  std::vector<std::uint64_t> digests(scenarios.size());
  const std::unique_ptr<runner::Session> backward = audited.session.sibling();
  for (std::size_t index = scenarios.size(); index-- > 0;) {
    digests[index] = digest_of_run(*backward, simulation, scenarios[index]);
  }
  // Each explanation starts several processes, and one fault usually spoils every scenario.
  int explanations_left = 3;
  for (std::size_t index = 0; index < scenarios.size(); ++index) {
    const Scenario& scenario = scenarios[index];
    RunDigest digest(simulation.rules);
    const Playback played =
        play_back(audited.session, simulation, scenario, [&](std::int64_t tick, Answer& answer) {
          digest.add(answer);
          for (const Value& event : answer.events.value_or(Array{})) {
            coverage.events.insert(kind_of_event(event));
          }
          coverage.fields.add({&scenario, tick, std::move(answer.out)});
        });
    // A lone scenario has not yet run after another.
    const bool is_same =
        digest.value() == digests[index] &&
        (scenarios.size() > 1 || digest_of_run(*backward, simulation, scenario) == digests[index]);
    if (played.error && known_failures.contains(scenario.name)) {
      check.skip("\"" + scenario.name + "\" is a known failure that stops with an error");
    } else if (played.error) {
      check.error(fmt::format("{}, tick {}", scenario.name, played.ticks.size()), *played.error);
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

void audit_probe_determinism(runner::Session& session, const std::vector<const Subject*>& probes,
                             const std::set<std::string>& known_failures, Check& check) {
  const std::unique_ptr<runner::Session> second = session.sibling();
  for (const Subject* probe : probes) {
    if (session.offers("probes", probe->name)) {
      audit_probe(session, *second, *probe, check);
    } else if (known_failures.contains(probe->name)) {
      check.skip("\"" + probe->name + "\" is a known failure that is not registered");
    } else {
      check.miss(probe->name);
    }
  }
}

}  // namespace gdparity::commands
