#pragma once

#include "explain/failure.hpp"
#include "formats/explanation.hpp"
#include "runner/godot.hpp"

namespace gdparity::commands::tracing {

/// Runs the request in a copy of the game with taps, and adds the origins of the example's values
/// and the original's draws. If that run does not give the stored result, it adds a note instead.
void trace_original(const runner::Godot& godot, Project project, const FailingRequest& request,
                    const Answer& expected, Explanation& explanation);

}  // namespace gdparity::commands::tracing
