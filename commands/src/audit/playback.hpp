#pragma once

#include "formats/project.hpp"
#include "runner/session.hpp"

namespace gdparity::commands {

/// One run of a scenario on one side.
struct Playback {
  /// The reset and each step, with the answer that it got in `expected`.
  std::vector<runner::Query> ticks;
  /// Why it ended early.
  std::optional<std::string> error;

  Value state_at(std::int64_t tick) const;
};

/// `observe` may take the answer's parts.
Playback play_back(runner::Session& session, const Simulation& simulation, const Scenario& scenario,
                   const std::function<void(std::int64_t tick, Answer&)>& observe = {});

/// Where a run left the answers that it was expected to give.
struct Departure {
  /// The index of the request.
  std::size_t index = 0;
  Example example;

  /// The first path that differs, or the error.
  std::string what() const;
  /// The same without indices and ids, to tell one fault from another.
  std::string fault() const;
};

/// Sends the requests, and finds the first answer that is not their `expected`.
std::optional<Departure> replay(runner::Session& session, const std::vector<runner::Query>& queries,
                                Rules rules);

runner::Query restore_query(const Value& snapshot);
/// Whether a driver's error says that the adapter has no `restore`.
bool lacks_restore(std::string_view error);

}  // namespace gdparity::commands
