#include <algorithm>

#include "formats/timeline.hpp"
#include "formats/value_text.hpp"
#include "show/listing.hpp"

namespace gdparity::reports {
namespace {

void show_heading(const Tick& tick, Listing& out) {
  std::string text = fmt::format("tick {}", tick.number);
  text += tick.version ? fmt::format(", version {}", *tick.version) : "";
  text += tick.time ? fmt::format(", server time {} ms", *tick.time) : "";
  text += tick.hash ? ", hash " + describe(*tick.hash, kNameLimit) : "";
  text += tick.rng ? fmt::format(", generator {}", *tick.rng) : "";
  out.line(text);
  for (const Value& command : tick.commands) {
    out.line("  command " + describe(command, kProseLimit));
  }
  for (const Value& event : tick.events) {
    out.line("  event " + describe(event, kProseLimit));
  }
}

void show_state(const Value& state, const std::string& path, const std::string& name,
                Listing& out) {
  const Value* part = path.empty() ? &state : find_path(state, path);
  if (part == nullptr) {
    throw Error({name}, fmt::format("the state there has no {}", path),
                "Leave out --path to see all.");
  }
  out.leaves(*part, path);
}

bool overlaps(const std::string& path, const std::string& other) {
  return other.empty() || (path + '.').starts_with(other + '.') || other.starts_with(path + '.');
}

void show_changes(const TraceReader& reader, const std::string& path, Listing& out) {
  for (const TraceReader::AppliedChange& change : reader.changes()) {
    if (overlaps(change.path, path)) {
      out.line(fmt::format("  {}: {} -> {}", change.path,
                           change.old ? describe(*change.old, kNameLimit) : "(new)",
                           change.value ? describe(*change.value, kNameLimit) : "(deleted)"));
    }
  }
}

void show_ticks(const fs::path& trace, const std::string& name, const std::string& path,
                Listing& out) {
  TraceReader reader(trace);
  const TraceHeader& header = reader.header();
  out.line(fmt::format("trace of {}: {}", header.scenario, source_text(header.source)));
  if (!header.simulation.empty()) {
    out.line(fmt::format("simulation {}, seed {}, start {}", header.simulation, header.seed,
                         describe(header.start, kProseLimit)));
  }
  reader.keep_changes();
  reader.next();
  const std::int64_t first = reader.tick().number;
  show_heading(reader.tick(), out);
  const Value* part = path.empty() ? &reader.state() : reader.find(path);
  bool was_there = part != nullptr;
  if (was_there) {
    out.line(fmt::format("  {} = {}", path.empty() ? "state" : path, describe(*part, kProseLimit)));
  }
  const auto is_wanted = [&](const Change& change) { return overlaps(change.path, path); };
  while (reader.next()) {
    was_there = was_there || reader.find(path) != nullptr;
    if ((path.empty() || std::ranges::any_of(reader.changes(), is_wanted)) && out.admits()) {
      show_heading(reader.tick(), out);
      show_changes(reader, path, out);
    }
  }
  out.end_list("tick");
  if (!was_there) {
    throw Error({name}, fmt::format("no state has {}", path), "--tick T lists the paths of one.");
  }
  out.line(fmt::format("ticks {} to {}; --tick T shows the whole state at one", first,
                       reader.tick().number));
}

void show_drawing(const fs::path& trace, const std::string& name, double time,
                  const ShowOptions& options, Listing& out) {
  const double delay = options.delay.value_or(0);
  const Drawing drawing = drawing_at(trace, time - delay, options.tick_rate, name);
  out.line(fmt::format("drawn at {} ms with a delay of {} ms: server time {} ms", time, delay,
                       time - delay));
  out.line(
      drawing.from_tick == drawing.to_tick
          ? fmt::format("exactly tick {}, so nothing is interpolated", drawing.to_tick)
          : fmt::format("interpolated {:.4g}% of the way from tick {} to tick {}; the game was "
                        "never in this state",
                        100 * drawing.weight, drawing.from_tick, drawing.to_tick));
  show_state(drawing.state, options.path, name, out);
}

}  // namespace

void show_trace(const fs::path& trace, const std::string& name, const ShowOptions& options,
                Listing& out) {
  if (options.time) {
    show_drawing(trace, name, *options.time, options, out);
  } else if (options.tick) {
    const Moment moment = moment_at(trace, *options.tick, name);
    if (moment.tick.number != *options.tick) {
      out.line(
          fmt::format("tick {} has no line of its own, so it is as the one before", *options.tick));
    }
    show_heading(moment.tick, out);
    show_state(moment.state, options.path, name, out);
  } else {
    show_ticks(trace, name, options.path, out);
  }
}

}  // namespace gdparity::reports
