#pragma once

#include "formats/project.hpp"
#include "runner/play.hpp"

namespace gdparity::commands {

/// One run of a scenario on one side.
struct Playback : runner::Played {
  /// The reset and each step, expecting the answer that it got.
  std::vector<runner::Query> ticks;
};

/// `observe` may take the answer's parts.
using Observer = std::function<void(std::int64_t tick, Answer&)>;
/// It plays on past an answer that is not the expected one.
Playback play_back(runner::Session& session, const runner::Session::Source& ticks,
                   const Rules& rules, const Observer& observe = {});
Playback play_back(runner::Session& session, const Simulation& simulation, const Scenario& scenario,
                   const Observer& observe = {});

/// Sends the requests. Nothing if every answer is the expected one.
std::optional<runner::Played> replay(runner::Session& session,
                                     const std::vector<runner::Query>& queries, const Rules& rules);

/// The first path that differs, or the error.
std::string what_differs(const Example& example);
/// Tells one fault from another: a path without its indices and ids, or "(error)".
std::string fault_of(const Example& example);

}  // namespace gdparity::commands
