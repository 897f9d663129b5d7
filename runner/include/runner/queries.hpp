#pragma once

#include "formats/scenario.hpp"
#include "formats/trace.hpp"
#include "runner/session.hpp"

// Cases and ticks as requests, and answers as cases and ticks.
namespace gdparity::runner {

void set_call(Query& query, const std::string& probe, const Array& in, std::int64_t seed);
void set_call(Query& query, const std::string& probe, const Array& in, const Dictionary& state,
              std::int64_t seed);
/// Takes the inputs, any seed and what is expected from a dump's line, without parsing its values.
/// False for a case on which the original raised an error.
bool set_recorded_call(Query& query, std::string_view line);
/// Expects what another driver answered to the same request.
void expect(Query& query, Answer answer);

/// A scenario's reset and then its steps, numbered by tick. The scenario must have a seed and
/// outlive the source.
Session::Source scenario_queries(const std::string& simulation, const Scenario& scenario);
/// The same for the rest of a trace. With `is_expected`, its ticks are what is expected.
Session::Source trace_queries(TraceReader& trace, bool is_expected);

/// The same source, with each request shown to `see`, which may change it.
Session::Source shown_to(Session::Source source, std::function<void(Query&)> see);

/// What depends on nothing but its inputs gives the same in both orders.
enum class Order : std::uint8_t { kFirstFirst, kLastFirst };
/// Which of `count` things is taken at this step.
std::size_t index_at(std::size_t step, std::size_t count, Order order);
/// The list must outlive the source.
Session::Source each_of(std::span<const Query> queries, Order order = Order::kFirstFirst);

Array inputs_of(const Query& query);
Dictionary state_of(const Query& query);
/// What a call with these inputs and this seed did.
Case case_from(Array in, std::int64_t seed, Answer answer);
Case case_from(const Query& query, Answer answer);
/// The tick that a reset or step made. The answer keeps its snapshot in `out`.
Tick tick_from(const Query& query, Answer& answer);

}  // namespace gdparity::runner
