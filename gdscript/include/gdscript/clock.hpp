#pragma once

#include <gdscript/analysis.hpp>

// The clock as an input: in a case with the global `Time`, `Time.get_x()` gives its field `x`.
namespace gdparity::gdscript {

inline constexpr std::string_view kClockGlobal = "Time";
/// What rewritten scripts ask in place of `Time`.
inline constexpr std::string_view kClockScript = "res://.gdparity/guard/clock.gd";

struct ClockField {
  std::string_view name;
  std::string_view type;
};

/// As that script declares them.
inline constexpr ClockField kClockFields[] = {
    {"ticks_msec", "int"}, {"ticks_usec", "int"}, {"unix_time_from_system", "float"}};

/// The field that a call such as `Time.get_ticks_msec()` reads, by its callee. Else null.
const ClockField* clock_field(const Node& callee);
/// The same for a fact of any effect.
const ClockField* clock_field(const Fact& fact);

}  // namespace gdparity::gdscript
