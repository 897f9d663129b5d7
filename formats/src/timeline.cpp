#include "formats/timeline.hpp"

#include <cmath>

namespace gdparity::inline formats {
namespace {

/// Reads on to the first tick that is not before `tick`; false if there is none.
bool advance(TraceReader& reader, double tick, std::optional<std::int64_t>& before) {
  while (reader.next()) {
    if (static_cast<double>(reader.tick().number) >= tick) {
      return true;
    }
    before = reader.tick().number;
  }
  return false;
}

struct Anchor {
  double tick = 0;
  double time = 0;
};

/// The tick, with its fraction, that a time falls on.
double tick_at(const fs::path& trace, double time, std::optional<double> rate, const Place& place) {
  TraceReader reader(trace, false);
  if (const Value* own = reader.header().source.find("tick_rate"); own != nullptr && !rate) {
    rate = own->as_float();
  }
  std::optional<Anchor> nearest;
  while (reader.next()) {
    if (!reader.tick().time) {
      continue;
    }
    const Anchor next{static_cast<double>(reader.tick().number), *reader.tick().time};
    if (nearest && rate && (next.time - nearest->time) * *rate < 2 * (next.tick - nearest->tick) &&
        next.time > nearest->time) {
      throw Error(
          place,
          fmt::format("the times {} and {} are too close for milliseconds at {} ticks a second",
                      nearest->time, next.time, *rate),
          "If the log holds seconds, write milliseconds.");
    }
    if (nearest && next.time >= time) {
      return std::lerp(nearest->tick, next.tick,
                       (time - nearest->time) / (next.time - nearest->time));
    }
    nearest = next;
    if (next.time >= time) {
      break;
    }
  }
  const Anchor anchor = nearest.value_or(Anchor{});
  if (nearest && anchor.time == time) {
    return anchor.tick;
  }
  if (!rate || !(*rate > 0)) {
    throw Error(place,
                fmt::format("no times lie on both sides of {} ms, and no tick rate is known", time),
                "Give the ticks a second with --tick-rate N.");
  }
  return anchor.tick + (time - anchor.time) * *rate / 1000;
}

}  // namespace

Moment moment_at(const fs::path& trace, std::int64_t tick, const std::string& name) {
  TraceReader reader(trace);
  std::optional<std::int64_t> before;
  if (!advance(reader, static_cast<double>(tick), before)) {
    throw Error({name},
                fmt::format("tick {} is past the last, which is {}", tick, before.value_or(0)),
                "Name an earlier one.");
  }
  if (reader.tick().number == tick) {
    return {reader.tick(), reader.state()};
  }
  if (!before) {
    throw Error({name},
                fmt::format("tick {} is before the first, which is {}", tick, reader.tick().number),
                "Name a later one.");
  }
  return moment_at(trace, *before, name);
}

Drawing drawing_at(const fs::path& trace, double time, std::optional<double> tick_rate,
                   const std::string& name) {
  const double tick = tick_at(trace, time, tick_rate, {name});
  TraceReader reader(trace);
  std::optional<std::int64_t> before;
  const bool is_reached = advance(reader, tick, before);
  const std::int64_t after = reader.tick().number;
  if (is_reached && static_cast<double>(after) == tick) {
    return {after, after, 0, reader.state()};
  }
  if (!is_reached || !before) {
    throw Error({name},
                fmt::format("{} ms falls on tick {:.2f}, {}, tick {}", time, tick,
                            is_reached ? "before the first state" : "past the last state", after),
                "Choose a time between two states; `gdparity show` lists their times.");
  }
  const double weight =
      (tick - static_cast<double>(*before)) / static_cast<double>(after - *before);
  return {*before, after, weight,
          interpolate(moment_at(trace, *before, name).state, reader.state(), weight)};
}

Value interpolate(const Value& from, const Value& to, double weight) {
  if (from.is_number() && to.is_number() && from != to) {
    const double between = std::lerp(from.as_float(), to.as_float(), weight);
    return from.kind() == Value::Kind::kFloat32 ? Value(static_cast<float>(between))
                                                : Value(between);
  }
  if (from.is_dictionary() && to.is_dictionary()) {
    Dictionary entries;
    ChildIndex index;
    for (const auto& [key, value] : from.as_dictionary()) {
      const std::size_t other = index.find(to, key_text(key));
      entries.emplace_back(key, other == ChildIndex::kNone
                                    ? value
                                    : interpolate(value, to.as_dictionary()[other].second, weight));
    }
    return entries;
  }
  // In lists of different lengths, an index need not mean the same thing twice.
  if ((from.is_array() || from.engine_type() != nullptr) && from.type_name() == to.type_name() &&
      from.as_array().size() == to.as_array().size()) {
    Array parts;
    for (std::size_t index = 0; index < from.as_array().size(); ++index) {
      parts.push_back(interpolate(from.as_array()[index], to.as_array()[index], weight));
    }
    return from.engine_type() != nullptr ? Value(EngineValue{from.engine_type(), std::move(parts)})
                                         : Value(std::move(parts));
  }
  return from;
}

}  // namespace gdparity::inline formats
