#include "audit/playback.hpp"

#include "base/text.hpp"

namespace gdparity::commands {

Playback play_back(runner::Session& session, const runner::Session::Source& ticks,
                   const Rules& rules, const Observer& observe) {
  std::vector<runner::Query> kept;
  const auto keep = [&](const runner::Query& query, Answer& answer) {
    kept.emplace_back(query).expected.set(answer);
    if (observe) {
      observe(query.number, answer);
    }
    return true;
  };
  const auto to_the_end = [](const auto&... /*unused*/) { return true; };
  runner::Played played =
      runner::play_scenario(session, ticks, {.rules = rules, .each = keep, .follow = to_the_end});
  return {std::move(played), std::move(kept)};
}

Playback play_back(runner::Session& session, const Simulation& simulation, const Scenario& scenario,
                   const Observer& observe) {
  return play_back(session, runner::scenario_queries(simulation.name, scenario), simulation.rules,
                   observe);
}

std::optional<runner::Played> replay(runner::Session& session,
                                     const std::vector<runner::Query>& queries,
                                     const Rules& rules) {
  runner::Played played = runner::play_scenario(session, runner::each_of(queries), {rules});
  return played.example ? std::optional(std::move(played)) : std::nullopt;
}

std::string what_differs(const Example& example) {
  if (example.status == Status::kErrored) {
    return "an error: " + example.message;
  }
  return example.differences.empty() ? "(events)" : example.differences.front().path;
}

std::string fault_of(const Example& example) {
  std::string path = example.status == Status::kErrored ? "(error)" : what_differs(example);
  std::erase_if(path, is_digit);
  return path;
}

}  // namespace gdparity::commands
