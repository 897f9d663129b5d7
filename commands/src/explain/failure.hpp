#pragma once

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

}  // namespace gdparity::commands::tracing
