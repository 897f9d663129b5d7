#include "fuzz/duel.hpp"

#include "compare/ticks.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "runner/queries.hpp"

namespace gdparity::commands {
namespace {

/// Leaves a Session's loop, which would otherwise wait out one hang after another.
struct Stopped : std::exception {};

/// Godot's answers, on their way to the port.
class Backlog {
 public:
  struct Entry {
    runner::Query query;
    Answer expected;
  };

  void add(const runner::Query& query, Answer expected) {
    Entry& entry = entries.emplace_back(Entry{query, std::move(expected)});
    write_answer_body(entry.query.expected, entry.expected);
    bytes_ += query.in.size() + entry.query.expected.size();
  }
  bool is_full() const { return entries.size() >= 2048 || bytes_ >= (256U << 10); }
  void clear() {
    entries.clear();
    bytes_ = 0;
  }

  /// The requests that the original answered without an error.
  runner::Session::Source clean_queries() const {
    return [this, index = std::size_t{0}](runner::Query& query) mutable {
      while (index < entries.size() && entries[index].expected.error) {
        ++index;
      }
      if (index < entries.size()) {
        query = entries[index].query;
      }
      return index++ < entries.size();
    };
  }

  std::vector<Entry> entries;

 private:
  std::size_t bytes_ = 0;
};

/// Returns false if the port crashed or hung.
bool call_port(runner::Session& port, Backlog& backlog, const Duel::Take& take) {
  auto entry = backlog.entries.begin();
  const auto take_errors = [&] {
    for (; entry != backlog.entries.end() && entry->expected.error; ++entry) {
      take(entry->query, entry->expected, nullptr);
    }
  };
  try {
    port.call_each(backlog.clean_queries(),
                   [&](const runner::Query& query, const runner::Reply& reply) {
                     take_errors();
                     take(query, entry++->expected, &reply);
                     return reply.failure() != nullptr ? throw Stopped() : false;
                   });
  } catch (const Stopped&) {
    port.stop();
    backlog.clear();
    return false;
  }
  take_errors();
  backlog.clear();
  return true;
}

/// Plays the backlog, which goes on where the last one ended, and notes the first bad tick.
void play_port(runner::Session& port, Backlog& backlog, compare::TickComparer& comparer,
               Outcome& outcome, std::size_t singly_from) {
  auto entry = backlog.entries.begin();
  const auto note_error = [&](const std::string& message) {
    outcome.example = comparer.example_at(entry->query.number);
    outcome.example->status = Status::kErrored;
    outcome.example->message = message;
  };
  const auto judge = [&](const runner::Query& query, const runner::Reply& reply) {
    const Tick tick = runner::tick_from(query, entry->expected);
    if (reply.is_spelled(query.expected)) {
      comparer.pass(tick);
    } else if (Answer actual = reply.answer(); actual.error) {
      comparer.pass(tick);
      note_error(*actual.error);
    } else {
      outcome.example =
          comparer.compare(tick, entry->expected.out, runner::tick_from(query, actual), actual.out);
    }
    entry += std::next(entry) != backlog.entries.end() ? 1 : 0;
    return !outcome.example;
  };
  outcome.failure = port.play(backlog.clean_queries(), judge, singly_from);
  if (outcome.failure) {
    note_error(outcome.failure->text());
  }
  backlog.clear();
}

runner::Session::Source queries_of(const Simulation& simulation,
                                   std::span<const Scenario> scenarios) {
  return
      [&simulation, scenarios, current = runner::Session::Source()](runner::Query& query) mutable {
        for (; !current || !current(query); scenarios = scenarios.subspan(1)) {
          if (scenarios.empty()) {
            return false;
          }
          current = runner::scenario_queries(simulation.name, scenarios.front());
        }
        return true;
      };
}

/// Godot plays all the scenarios without a pause. If it fails, the last outcome is undecided or
/// missing, and the failure is returned.
std::optional<runner::Failure> play_both(runner::Session& godot, runner::Session& port,
                                         const Simulation& simulation,
                                         std::span<const Scenario> scenarios,
                                         std::vector<Outcome>& outcomes, std::size_t singly_from) {
  Backlog backlog;
  compare::TickComparer comparer;
  Outcome outcome;
  outcomes.clear();
  return godot.play(queries_of(simulation, scenarios), [&](const runner::Query& query,
                                                           const runner::Reply& reply) {
    if (query.number == 0) {
      comparer = compare::TickComparer(simulation.rules);
      outcome = {};
    }
    const bool is_last = query.number == scenarios[outcomes.size()].ticks;
    if (!outcome.is_decided()) {
      Answer expected = reply.answer();
      runner::require_process_key(simulation, expected);
      const std::optional<std::string> error = expected.error;
      backlog.add(query, std::move(expected));
      if (is_last || error || backlog.is_full()) {
        play_port(port, backlog, comparer, outcome, singly_from);
        outcome.original_error = outcome.example ? std::nullopt : error;
      }
    }
    if (is_last || (outcome.is_decided() && outcomes.size() + 1 == scenarios.size())) {
      outcomes.push_back(outcome);
    }
    return outcomes.size() < scenarios.size();
  });
}

}  // namespace

Duel::Duel(const runner::Godot& godot, const Project& project, std::size_t game,
           runner::Session& port)
    : original_(godot, project, game), godot_(original_.session()), port_(port) {
  original_.start(*godot_);
}

Duel::Ending Duel::call_each(const runner::Session::Source& next, const Take& take) {
  Backlog backlog;
  bool is_port_well = true;
  try {
    godot_->call_each(next, [&](const runner::Query& query, const runner::Reply& reply) {
      Answer expected = reply.answer();
      if (expected.args) {
        // Godot hands back every container, and a port only those that it changed.
        expected.args = runner::case_from(std::move(parse_value(query.in).as_array()), query.seed,
                                          {.args = std::move(expected.args)})
                            .args;
      }
      backlog.add(query, std::move(expected));
      const bool has_failed = reply.failure() != nullptr;
      if (has_failed || backlog.is_full()) {
        is_port_well = call_port(port_, backlog, take);
      }
      return has_failed || !is_port_well ? throw Stopped() : false;
    });
  } catch (const Stopped&) {
    godot_->stop();
    return is_port_well ? Ending::kOriginalFailed : Ending::kPortFailed;
  }
  return call_port(port_, backlog, take) ? Ending::kComplete : Ending::kPortFailed;
}

std::vector<Outcome> Duel::play(const Simulation& simulation, std::span<const Scenario> scenarios) {
  std::vector<Outcome> outcomes;
  const std::optional<runner::Failure> failure =
      play_both(*godot_, port_, simulation, scenarios, outcomes, SIZE_MAX);
  if (failure && scenarios.size() == 1) {
    return {{.original_error = failure->text()}};
  }
  // Drivers buffer their answers, so only a slower run tells where one of them stopped.
  while (outcomes.size() < scenarios.size()) {
    outcomes.push_back(play(simulation, scenarios.subspan(outcomes.size(), 1)).front());
  }
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    std::vector<Outcome> again;
    if (outcomes[index].failure &&
        !play_both(*godot_, port_, simulation, scenarios.subspan(index, 1), again, 0) &&
        again.front().example) {
      outcomes[index] = again.front();
    }
  }
  return outcomes;
}

std::vector<std::string> Duel::differing_libm(const Probe& probe) {
  // Both sessions are busy with the probe, so others give the fingerprints.
  const std::unique_ptr<runner::Session> godot = godot_->sibling();
  const std::unique_ptr<runner::Session> port = port_.sibling();
  std::vector<std::string> differing;
  for (const std::string& function : probe.rests_on) {
    const std::string theirs = godot_prints_.of(*godot, function);
    const std::string ours = port_prints_.of(*port, function);
    if (!theirs.empty() && !ours.empty() && theirs != ours) {
      differing.push_back(function);
    }
  }
  return differing;
}

}  // namespace gdparity::commands
