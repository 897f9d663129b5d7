#pragma once

#include <functional>

#include "formats/project.hpp"

// Makes an input that fails smaller, step by step, without leaving its domain.
namespace gdparity::inputs {

/// Tries candidates, the simplest first, and returns the index of the first that still fails.
using Trial = std::function<std::optional<std::size_t>(const Array& candidates)>;

/// Returns whether it changed the value. A part that is outside its domain, as a captured one may
/// be, stays as it is and the rest shrinks.
bool shrink_value(const Domain& domain, Value& value, const Trial& trial);

/// The first tick at which a scenario still fails, if it does.
using ScenarioTrial = std::function<std::optional<std::int64_t>(const Scenario& candidate)>;

/// Takes ticks and commands out of a scenario that fails at `bad_tick`, and simplifies the rest.
Scenario shrink_scenario(const ScenarioDomain& domain, Scenario scenario, std::int64_t bad_tick,
                         const ScenarioTrial& trial);

/// Numbers of the domain that are easier to read than this one, the easiest first.
Array simpler_numbers(const Domain& domain, const Value& number);

}  // namespace gdparity::inputs
