#include "audit/playback.hpp"

#include "base/text.hpp"

namespace gdparity::commands {

Playback::Playback(runner::Session& session, const Simulation& simulation, const Scenario& scenario,
                   const Observer& observe, const Playback* earlier)
    : simulation_(simulation), seed_(scenario.seed.value()) {
  const auto expect_earlier = [earlier](runner::Query& query) {
    if (earlier != nullptr && query.number < earlier->size()) {
      query = earlier->tick(query.number);
    } else if (earlier != nullptr) {
      query.expected.set({.error = "the other run had ended"});
    }
  };
  const auto ticks =
      runner::shown_to(runner::scenario_queries(simulation.name, scenario), expect_earlier);
  std::ofstream file(scratch_.path() / "ticks", std::ios::binary);
  runner::Expectation got;
  std::streamoff written = 0;
  const auto keep = [&](const runner::Query& query, Answer& answer) {
    offsets_.push_back(written);
    got.set(answer);
    file << query.in << '\n' << got;
    written += std::ssize(query.in) + 2 + static_cast<std::streamoff>(got.bytes());
    if (observe) {
      observe(query.number, answer);
    }
    return true;
  };
  const auto to_the_end = [](const auto&... /*unused*/) { return true; };
  static_cast<Played&>(*this) = runner::play_scenario(
      session, ticks, {.rules = simulation.rules, .each = keep, .follow = to_the_end});
  if (!file.flush()) {
    throw Error({scratch_.path().string()}, "cannot keep a run's states", "Is the disk full?");
  }
}

runner::Query Playback::tick(std::int64_t number) const {
  if (!file_.is_open()) {
    file_.open(scratch_.path() / "ticks", std::ios::binary);
    file_.exceptions(std::ios::failbit);
  }
  runner::Query query{.operation = Operation::kStep, .number = number};
  if (number == 0) {
    query = {Operation::kReset, simulation_.name, seed_};
  }
  std::getline(file_.seekg(offsets_.at(number)), query.in) >> query.expected;
  return query;
}

std::optional<runner::Played> Playback::replay(runner::Session& session) const {
  std::int64_t number = 0;
  const auto ticks = [&](runner::Query& query) {
    if (number < size()) {
      query = tick(number);
    }
    return number++ < size();
  };
  runner::Played played = runner::play_scenario(session, ticks, {simulation_.rules});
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
