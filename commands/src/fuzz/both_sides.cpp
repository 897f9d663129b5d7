#include "fuzz/both_sides.hpp"

#include "base/workers.hpp"

namespace gdparity::commands {
namespace {

using runner::Next;
using Moment = inputs::TimeLimit::Clock::time_point;

constexpr std::size_t kMostHeld = 2048;

void require_time(Moment last_call) {
  if (Moment::clock::now() > last_call) {
    throw runner::OutOfTime();
  }
}

/// Requests with Godot's answers, on their way to the port.
struct Backlog {
  std::vector<runner::Query> queries;
  /// For each call.
  std::vector<runner::Reached> reached;
  std::size_t bytes = 0;

  void add(const runner::Query& query, Answer answer) {
    runner::expect(queries.emplace_back(query), std::move(answer));
    bytes += query.in.size() + query.state.size() + queries.back().expected.bytes();
  }
  runner::Session::Source until(Moment last_call) const {
    return runner::shown_to(runner::each_of(queries),
                            [last_call](const auto& /*query*/) { require_time(last_call); });
  }
  bool is_full() const { return queries.size() >= kMostHeld || bytes >= (256U << 10); }
};

/// The calls on which Godot raised an error, each with the number of clean ones before it.
using OriginalErrors = std::deque<std::pair<std::size_t, runner::Query>>;

/// Returns false if the port crashed or hung.
bool call_port(runner::Session& port, Backlog backlog, OriginalErrors errors,
               const BothSides::Take& take, Moment last_call) {
  std::size_t taken = 0;
  bool is_well = true;
  const auto take_errors = [&] {
    for (; is_well && !errors.empty() && errors.front().first == taken; errors.pop_front()) {
      const runner::Query& query = errors.front().second;
      runner::Called called{.query = query, .answer = query.expected.answer()};
      take(called, true);
    }
  };
  take_errors();
  runner::call_probe(port, backlog.until(last_call), [&](runner::Called& called) {
    called.reached = std::move(backlog.reached[taken]);
    take(called, false);
    ++taken;
    is_well = called.failure == nullptr;
    take_errors();
    return is_well ? Next::kGoOn : Next::kStop;
  });
  return is_well;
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
                                         std::vector<Outcome>& outcomes, std::size_t singly_from,
                                         Moment last_call) {
  require_time(last_call);
  Backlog backlog;
  Outcome outcome;
  outcomes.clear();
  MarkSet marks;
  const auto note_marks = [&](const runner::Query& query, const runner::Reached& reached) {
    if (query.number == 0) {
      marks.clear();
    }
    unite(marks, reached.marks);
  };
  const auto take = [&](const runner::Query& query, Answer& answer) {
    if (query.number == 0) {
      outcome = {};
      outcome.comparer = compare::TickComparer(simulation.rules);
    }
    const bool is_last = query.number == scenarios[outcomes.size()].ticks;
    if (!outcome.is_decided()) {
      runner::require_process_key(simulation, answer);
      const std::optional<std::string> error = answer.error;
      if (!error) {
        backlog.add(query, std::move(answer));
      }
      if (is_last || error || backlog.is_full()) {
        outcome = {runner::play_scenario(port, backlog.until(last_call),
                                         {.singly_from = singly_from, .earlier = &outcome})};
        outcome.original_error = outcome.example ? std::nullopt : error;
        outcome.marks = marks;
        backlog = {};
      }
    }
    if (is_last || (outcome.is_decided() && outcomes.size() + 1 == scenarios.size())) {
      outcomes.push_back(outcome);
    }
    return outcomes.size() < scenarios.size();
  };
  return runner::play_scenario(godot, queries_of(simulation, scenarios),
                               {.each = take, .on_error = take, .on_reached = note_marks})
      .failure;
}

}  // namespace

BothSides::BothSides(const runner::Godot& godot, const Project& project, std::size_t game,
                     runner::Session& port)
    : original_(godot, project, game),
      port_(port),
      tally_(original_.function_map()),
      c_functions_(project, original_.analysis()) {
  for_scenarios_ =
      original_.session(steerer() != nullptr ? runner::Marking::kLines : runner::Marking::kNone);
}

void BothSides::start(bool has_many_calls, bool has_scenarios) {
  has_many_calls_ = has_many_calls;
  std::set<runner::Session*> used{&for_calls(true), &for_calls(false)};
  if (has_scenarios) {
    used.insert(for_scenarios_.get());
  }
  side_by_side(used.size(),
               [&](std::ptrdiff_t at) { original_.start(**std::next(used.begin(), at)); });
}

void BothSides::limit_to(Moment last_call) {
  last_call_ = last_call;
  for (runner::Session* godot : {plain_.get(), for_scenarios_.get(), &steerer_.session()}) {
    godot->limit_to(last_call);
  }
}

runner::Session& BothSides::for_calls(bool needs_marks) {
  return steerer() != nullptr && (needs_marks || !has_many_calls_) ? steerer_.session() : *plain_;
}

BothSides::Ending BothSides::call_each(const runner::Session::Source& next, const Take& take,
                                       bool needs_marks) {
  require_time(last_call_);
  Backlog backlog;
  OriginalErrors errors;
  Ending ending = Ending::kComplete;
  int crashes_in_a_row = 0;
  const auto catch_up = [&] {
    if (!call_port(port_, std::exchange(backlog, {}), std::exchange(errors, {}), take,
                   last_call_)) {
      ending = Ending::kPortFailed;
    }
  };
  const auto keep = [&](runner::Called& called) {
    if (called.answer.error) {
      runner::expect(errors.emplace_back(backlog.queries.size(), called.query).second,
                     std::move(called.answer));
    } else {
      backlog.add(called.query, std::move(called.answer));
      backlog.reached.push_back(std::move(called.reached));
    }
    crashes_in_a_row = called.failure != nullptr ? crashes_in_a_row + 1 : 0;
    if (called.failure != nullptr &&
        (!called.failure->exit_code || crashes_in_a_row == runner::kMostErrorsInARow)) {
      ending = Ending::kOriginalFailed;
    }
    if (backlog.is_full() || errors.size() >= kMostHeld) {
      catch_up();
    }
    return ending == Ending::kComplete ? Next::kGoOn : Next::kStop;
  };
  runner::Session& godot = for_calls(needs_marks);
  runner::call_probe(godot, next, [&](runner::Called& called) {
    const bool hangs = called.failure != nullptr && !called.failure->exit_code;
    if (!(hangs || runner::is_overrun(called.answer)) || &godot == plain_.get()) {
      return keep(called);
    }
    // It may be the marks, or their lower limit of rounds, that made it too slow.
    Next after = Next::kStop;
    runner::call_probe(*plain_, runner::each_of({&called.query, 1}),
                       [&](runner::Called& again) { return after = keep(again); });
    return after;
  });
  catch_up();
  return ending;
}

std::vector<Outcome> BothSides::play(const Simulation& simulation,
                                     std::span<const Scenario> scenarios) {
  std::vector<Outcome> outcomes;
  try {
    play_into(simulation, scenarios, outcomes);
  } catch (const runner::OutOfTime&) {
    if (outcomes.empty()) {
      throw;
    }
  }
  return outcomes;
}

void BothSides::play_into(const Simulation& simulation, std::span<const Scenario> scenarios,
                          std::vector<Outcome>& outcomes) {
  const std::optional<runner::Failure> failure =
      play_both(*for_scenarios_, port_, simulation, scenarios, outcomes, SIZE_MAX, last_call_);
  if (failure && scenarios.size() == 1) {
    outcomes = {Outcome{{}, failure->text()}};
    return;
  }
  // Drivers buffer their answers, so only a slower run tells where one of them stopped.
  while (outcomes.size() < scenarios.size()) {
    outcomes.push_back(play(simulation, scenarios.subspan(outcomes.size(), 1)).front());
  }
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    std::vector<Outcome> again;
    if (outcomes[index].failure &&
        !play_both(*for_scenarios_, port_, simulation, scenarios.subspan(index, 1), again, 0,
                   last_call_) &&
        again.front().example) {
      outcomes[index] = again.front();
    }
  }
}

}  // namespace gdparity::commands
