#pragma once

#include <gdscript/analysis.hpp>

namespace gdparity::gdscript {

using Effects = std::vector<std::pair<Effect, std::string>>;

/// What follows from calling a function of the engine. `owner` is the receiver's class,
/// kGlobalScope, or empty if it is not known.
Effects effects_of_engine_call(std::string_view owner, std::string_view name);
Effects effects_of_engine_property(std::string_view owner, std::string_view name);

}  // namespace gdparity::gdscript
