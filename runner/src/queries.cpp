#include "runner/queries.hpp"

#include "compare/values.hpp"
#include "gdparity/godot/pcg32.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::runner {
namespace {

void set(Query& query, Operation operation, const std::string& name, std::int64_t seed,
         const Array& in, std::int64_t number = 0) {
  query.operation = operation;
  query.name = name;
  query.seed = seed;
  query.number = number;
  write_json(query.in.erase(), in);
  query.state.clear();
  query.expected.clear();
}

/// By value, since an int that was passed for a float comes back as one.
bool has_changed(const Array& in, const Array& args) {
  return !compare::same(in, args, {.numbers_by_value = true});
}

}  // namespace

void Expectation::set(const Answer& answer) { write_answer_body(spelled_.erase(), answer); }

void Expectation::set(const Answer& answer, const Value& out) {
  set(answer);
  spelled_.erase(spelled_.size() - (sizeof "null}" - 1));
  write_json(spelled_, out);
  spelled_ += '}';
}

Answer Expectation::answer() const {
  Answer answer;
  read_answer("{\"id\":0" + spelled_, answer);
  return answer;
}

void set_call(Query& query, const std::string& probe, const Array& in, std::int64_t seed) {
  set(query, Operation::kCall, probe, seed, in);
}

void set_call(Query& query, const std::string& probe, const Array& in, const Dictionary& state,
              std::int64_t seed) {
  set_call(query, probe, in, seed);
  if (!state.empty()) {
    write_json(query.state, state);
  }
}

bool set_recorded_call(Query& query, std::string_view line) {
  std::string_view out;
  std::string_view args;
  std::string_view changes;
  std::string_view signals;
  std::int64_t draws = 0;
  query.state.clear();
  JsonCursor cursor(line);
  cursor.each_member([&](std::string_view key) {
    if (key == "seed") {
      query.seed = read_value(cursor).as_int();
    } else if (key == "draws") {
      draws = read_value(cursor).as_int();
    } else if (const std::string_view text = cursor.skip(); key == "in") {
      query.in = text;
    } else if (key == "out") {
      out = text;
    } else if (key == "args") {
      args = text;
    } else if (key == "state") {
      query.state = text;
    } else if (key == "changes") {
      changes = text;
    } else if (key == "signals") {
      signals = text;
    }
  });
  std::string& spelled = query.expected.spelled_.erase();
  if (draws != 0) {
    gd::Pcg32 random = gd::Pcg32::seeded(query.seed);
    random.advance(draws);
    write_json_member(spelled, "rng", random.state);
  }
  if (!args.empty()) {
    spelled.append(",\"args\":").append(args);
  }
  if (!changes.empty()) {
    spelled.append(",\"state\":").append(changes);
  }
  if (!signals.empty()) {
    spelled.append(",\"signals\":").append(signals);
  }
  spelled.append(",\"out\":").append(out).push_back('}');
  return !out.empty();
}

void expect(Query& query, Answer answer) {
  // Godot hands back every container, and a port only those that it changed.
  if (answer.args && !has_changed(inputs_of(query), *answer.args)) {
    answer.args.reset();
  }
  query.expected.set(answer);
}

Session::Source scenario_queries(const std::string& simulation, const Scenario& scenario) {
  return [simulation, &scenario, schedule = CommandSchedule(scenario),
          tick = std::int64_t{0}](Query& query) mutable {
    if (tick == 0) {
      set(query, Operation::kReset, simulation, scenario.seed.value(), Array{scenario.start});
    } else if (tick <= scenario.ticks) {
      set(query, Operation::kStep, {}, 0, schedule.next_tick(), tick);
    }
    return tick++ <= scenario.ticks;
  };
}

Session::Source trace_queries(TraceReader& trace, bool is_expected) {
  return [&trace, is_expected](Query& query) {
    if (!trace.next()) {
      return false;
    }
    const TraceHeader& header = trace.header();
    const Tick& tick = trace.tick();
    if (tick.number == 0) {
      set(query, Operation::kReset, header.simulation, header.seed, Array{header.start});
    } else {
      set(query, Operation::kStep, {}, 0, tick.commands, tick.number);
    }
    if (is_expected) {
      query.expected.set({.rng = tick.rng,
                          .events = tick.number > 0 ? std::optional(tick.events) : std::nullopt,
                          .hash = tick.hash},
                         trace.state());
    }
    return true;
  };
}

Session::Source shown_to(Session::Source source, std::function<void(Query&)> see) {
  return [next = std::move(source), see = std::move(see)](Query& query) {
    const bool has_next = next(query);
    if (has_next) {
      see(query);
    }
    return has_next;
  };
}

std::size_t index_at(std::size_t step, std::size_t count, Order order) {
  return order == Order::kLastFirst ? count - 1 - step : step;
}

Session::Source each_of(std::span<const Query> queries, Order order) {
  return [queries, order, step = std::size_t{0}](Query& query) mutable {
    if (step < queries.size()) {
      query = queries[index_at(step, queries.size(), order)];
    }
    return step++ < queries.size();
  };
}

Array inputs_of(const Query& query) { return std::move(parse_value(query.in).as_array()); }

Dictionary state_of(const Query& query) {
  return query.state.empty() ? Dictionary() : std::move(parse_value(query.state).as_dictionary());
}

Case case_from(const Query& query, Answer answer) {
  Case result = case_from(inputs_of(query), query.seed, std::move(answer));
  result.state = state_of(query);
  return result;
}

Case case_from(Array in, std::int64_t seed, Answer answer) {
  Case result{std::move(in), std::move(answer.out), std::move(answer.error)};
  if (answer.rng) {
    result.draws = gd::Pcg32::distance(gd::Pcg32::seeded(seed).state, *answer.rng);
    // Godot also gives the state, unmoved, where a new generator took its seed from the case's.
    result.seed = seed;
  }
  if (answer.args && has_changed(result.in, *answer.args)) {
    result.args = std::move(answer.args);
  }
  if (answer.state && !answer.state->is_dictionary()) {
    result.error = R"(the answer's "state" is no Dictionary)";
  } else if (answer.state) {
    result.changes = std::move(answer.state->as_dictionary());
  }
  result.signals = std::move(answer.signals).value_or(Array{});
  return result;
}

Tick tick_from(const Query& query, Answer& answer) {
  Tick tick{.number = query.number, .hash = std::move(answer.hash), .rng = answer.rng};
  if (query.operation == Operation::kStep) {
    tick.commands = inputs_of(query);
    tick.events = std::move(answer.events).value_or(Array{});
  }
  return tick;
}

}  // namespace gdparity::runner
