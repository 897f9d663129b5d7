#include "audit/playback.hpp"

#include "base/text.hpp"
#include "compare/ticks.hpp"
#include "formats/path.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "runner/queries.hpp"

namespace gdparity::commands {
namespace {

std::optional<Example> compare_answer(const runner::Query& query, Answer actual, Rules rules) {
  if (actual.error) {
    return Example{.status = Status::kErrored, .message = *actual.error};
  }
  std::string spelled;
  write_answer_body(spelled, actual);
  if (spelled == query.expected) {
    return std::nullopt;
  }
  Answer expected = runner::expected_answer(query);
  if (query.operation == Operation::kRestore) {
    // A game may seed its generator and take its hash anew in each step.
    expected.rng.reset();
    expected.hash.reset();
  }
  const Tick tick = runner::tick_from(query, expected);
  return compare::TickComparer(rules).compare(tick, expected.out, runner::tick_from(query, actual),
                                              actual.out);
}

}  // namespace

Value Playback::state_at(std::int64_t tick) const {
  return runner::expected_answer(ticks[tick]).out;
}

Playback play_back(runner::Session& session, const Simulation& simulation, const Scenario& scenario,
                   const std::function<void(std::int64_t, Answer&)>& observe) {
  Playback playback;
  const std::optional<runner::Failure> failure =
      session.play(runner::scenario_queries(simulation.name, scenario),
                   [&](const runner::Query& query, const runner::Reply& reply) {
                     Answer answer = reply.answer();
                     playback.error = answer.error;
                     if (!answer.error) {
                       write_answer_body(playback.ticks.emplace_back(query).expected, answer);
                       if (observe) {
                         observe(query.number, answer);
                       }
                     }
                     return !playback.error;
                   });
  if (failure) {
    playback.error = failure->text();
  }
  return playback;
}

std::string Departure::what() const {
  if (example.status == Status::kErrored) {
    return "an error: " + example.message;
  }
  return example.differences.empty() ? "(events)" : example.differences.front().path;
}

std::string Departure::fault() const {
  std::string text = what();
  std::erase_if(text, is_digit);
  return text;
}

std::optional<Departure> replay(runner::Session& session, const std::vector<runner::Query>& queries,
                                Rules rules) {
  std::size_t sent = 0;
  std::size_t matched = 0;
  std::optional<Example> example;
  const std::optional<runner::Failure> failure = session.play(
      [&](runner::Query& query) {
        if (sent < queries.size()) {
          query = queries[sent];
        }
        return sent++ < queries.size();
      },
      [&](const runner::Query& query, const runner::Reply& reply) {
        if (!reply.is_spelled(query.expected)) {
          example = compare_answer(query, reply.answer(), rules);
        }
        matched += example ? 0 : 1;
        return !example;
      });
  if (failure) {
    example = {.status = Status::kErrored, .message = failure->text()};
  }
  return example ? std::optional(Departure{matched, std::move(*example)}) : std::nullopt;
}

runner::Query restore_query(const Value& snapshot) {
  return {.operation = Operation::kRestore, .in = to_json(Array{snapshot})};
}

bool lacks_restore(std::string_view error) {
  const std::string text = lower_case(error);
  return text.find("has no restore") != std::string::npos ||
         text.find("has no function `restore`") != std::string::npos;
}

}  // namespace gdparity::commands
