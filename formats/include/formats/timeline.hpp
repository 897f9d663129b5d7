#pragma once

#include "formats/trace.hpp"

// Looks into a trace at a tick or at a time. Errors about the range name the file as `name`.
namespace gdparity::inline formats {

struct Moment {
  Tick tick;
  Value state;
};

/// The state at a tick. A log may leave out ticks that change nothing; then it is the one before.
Moment moment_at(const fs::path& trace, std::int64_t tick, const std::string& name);

/// What a client would draw between two states. The game was never in it.
struct Drawing {
  std::int64_t from_tick = 0;
  std::int64_t to_tick = 0;
  /// How far it is from one to the other, from 0 to 1.
  double weight = 0;
  Value state;
};

/// The drawing for a server time in milliseconds. Ticks are spread evenly between those that have
/// a time, and at `tick_rate`, or else the log's own, beyond them. With no time at all, tick 0 is
/// 0.
Drawing drawing_at(const fs::path& trace, double time, std::optional<double> tick_rate,
                   const std::string& name);

/// Numbers that both sides have move in a straight line; all else stays as in `from`.
Value interpolate(const Value& from, const Value& to, double weight);

}  // namespace gdparity::inline formats
