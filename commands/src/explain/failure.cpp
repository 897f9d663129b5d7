#include "explain/failure.hpp"

#include "verify/case_judge.hpp"
#include "verify/recorded.hpp"

namespace gdparity::commands::tracing {

FailingRequest::Outcome FailingRequest::send(runner::Session& session, bool restores) const {
  Outcome outcome;
  const auto asking = [&](const runner::Session::Source& recorded) {
    return [&](runner::Query& query) {
      const bool has_next = recorded(query);
      query.lists_draws = has_next && query.number == number;
      if (query.lists_draws) {
        outcome.expected = query.expected.answer();
      }
      return has_next;
    };
  };
  if (reference.unit == Unit::kCases) {
    DumpReader dump(reference.file());
    runner::call_probe(session, asking(recorded_calls(dump, reference.name, number, number)),
                       [&](runner::Called& called) {
                         outcome.answer = called.answer;
                         outcome.example = judge_alone(*reference.subject, called);
                         return runner::Next::kGoOn;
                       });
    return outcome;
  }
  TraceReader trace(reference.file());
  const auto keep = [&](const runner::Query& query, const Answer& answer,
                        const auto&... /*example*/) {
    if (query.lists_draws) {
      outcome.answer = answer;
    }
    return false;
  };
  outcome.example =
      runner::play_scenario(session, asking(recorded_ticks(trace, number, restores)),
                            {.rules = reference.subject->rules, .on_error = keep, .follow = keep})
          .example;
  return outcome;
}

}  // namespace gdparity::commands::tracing
