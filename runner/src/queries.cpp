#include "runner/queries.hpp"

#include "compare/values.hpp"
#include "gdparity/godot/pcg32.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::runner {
namespace {

void set(Query& query, Operation operation, const std::string& name, std::int64_t seed,
         const Array& in) {
  query.operation = operation;
  query.name = name;
  query.seed = seed;
  query.number = 0;
  write_json(query.in.erase(), in);
  query.expected.clear();
}

}  // namespace

void set_call(Query& query, const std::string& probe, const Array& in, std::int64_t seed) {
  set(query, Operation::kCall, probe, seed, in);
}

void set_reset(Query& query, const std::string& simulation, std::int64_t seed, const Value& start) {
  set(query, Operation::kReset, simulation, seed, Array{start});
}

void set_step(Query& query, std::int64_t tick, const Array& commands) {
  set(query, Operation::kStep, {}, 0, commands);
  query.number = tick;
}

void set_tick(Query& query, const TraceReader& trace) {
  if (trace.tick().number == 0) {
    set_reset(query, trace.header().simulation, trace.header().seed, trace.header().start);
  } else {
    set_step(query, trace.tick().number, trace.tick().commands);
  }
}

Session::Source scenario_queries(const std::string& simulation, const Scenario& scenario) {
  return [simulation, &scenario, schedule = CommandSchedule(scenario),
          tick = std::int64_t{0}](Query& query) mutable {
    if (tick == 0) {
      set_reset(query, simulation, scenario.seed.value(), scenario.start);
    } else if (tick <= scenario.ticks) {
      set_step(query, tick, schedule.next_tick());
    }
    return tick++ <= scenario.ticks;
  };
}

Answer expected_answer(const Query& query) {
  Answer answer;
  read_answer("{\"id\":0" + query.expected, answer);
  return answer;
}

Case case_from(Array in, std::int64_t seed, Answer answer) {
  Case result{std::move(in), std::move(answer.out), std::move(answer.error)};
  if (answer.rng) {
    result.draws = gd::Pcg32::distance(gd::Pcg32::seeded(seed).state, *answer.rng);
  }
  if (result.draws != 0) {
    result.seed = seed;
  }
  // By value, since an int that was passed for a float comes back as one.
  if (answer.args && !compare::same(result.in, *answer.args, {.numbers_by_value = true})) {
    result.args = std::move(answer.args);
  }
  return result;
}

Tick tick_from(const Query& query, Answer& answer) {
  Tick tick{.number = query.number, .hash = std::move(answer.hash), .rng = answer.rng};
  if (query.operation == Operation::kStep) {
    tick.commands = std::move(parse_value(query.in).as_array());
    tick.events = std::move(answer.events).value_or(Array{});
  }
  return tick;
}

}  // namespace gdparity::runner
