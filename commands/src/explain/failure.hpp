#pragma once

#include "formats/explanation.hpp"
#include "runner/godot.hpp"
#include "runner/play.hpp"
#include "verify/inventory.hpp"

namespace gdparity::commands::tracing {

/// The case or tick that is to be explained.
struct FailingRequest {
  const Reference& reference;
  std::int64_t number = 0;

  /// What one side answered to it.
  struct Outcome {
    Answer expected;
    Answer answer;
    /// How that is not the stored result, if it is not.
    std::optional<Example> example;
  };

  /// Sends it to a driver, after all that leads to it.
  Outcome send(runner::Session& session, bool restores = false) const;
};

/// Runs the request in a copy of the game with taps, and adds the origins of the example's values
/// and the original's draws. If that run does not give the stored result, it adds a note instead.
void trace_original(const runner::Godot& godot, Project project, const FailingRequest& request,
                    const Answer& expected, Explanation& explanation);

/// Adds the draws that the port's answer listed, if it did, and finds the first that differs from
/// the original's. The port's files are looked for from `folder`.
void add_port_draws(const std::optional<Array>& listed, const fs::path& folder,
                    Explanation& explanation);

}  // namespace gdparity::commands::tracing
