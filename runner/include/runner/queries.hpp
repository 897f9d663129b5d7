#pragma once

#include "formats/scenario.hpp"
#include "formats/trace.hpp"
#include "runner/session.hpp"

// Cases and ticks as requests, and answers as cases and ticks.
namespace gdparity::runner {

void set_call(Query& query, const std::string& probe, const Array& in, std::int64_t seed);
void set_reset(Query& query, const std::string& simulation, std::int64_t seed, const Value& start);
/// Its number is the tick's.
void set_step(Query& query, std::int64_t tick, const Array& commands);
/// The reset or step that led to the trace's current tick.
void set_tick(Query& query, const TraceReader& trace);

/// A scenario's reset and then its steps. The scenario must have a seed and outlive the source.
Session::Source scenario_queries(const std::string& simulation, const Scenario& scenario);

/// The answer whose spelling after the id is the query's `expected`.
Answer expected_answer(const Query& query);

/// What a call with these inputs and this seed did.
Case case_from(Array in, std::int64_t seed, Answer answer);
/// The tick that a reset or step made. The answer keeps its snapshot in `out`.
Tick tick_from(const Query& query, Answer& answer);

}  // namespace gdparity::runner
