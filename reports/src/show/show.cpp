#include <cmath>

#include "compare/verdict.hpp"
#include "formats/identify.hpp"
#include "show/listing.hpp"

namespace gdparity::reports {
namespace {

constexpr std::int64_t kDefaultLimit = 40;

void check(const ShowOptions& options, Content content, const fs::path& file) {
  const int views = options.tick.has_value() + options.time.has_value() + options.deltas;
  if (views > 1 || (options.deltas && !options.path.empty())) {
    throw Error("--tick, --time and --deltas exclude each other, and --deltas takes no --path");
  }
  if (!options.time && (options.delay || options.tick_rate)) {
    throw Error("--delay and --tick-rate belong to --time", "Add --time MS.");
  }
  if (!std::isfinite(options.time.value_or(0) + options.delay.value_or(0) +
                     options.tick_rate.value_or(0)) ||
      options.limit.value_or(0) < 0) {
    throw Error("times must be finite, and --limit not negative");
  }
  if ((views > 0 || !options.path.empty()) && content != Content::kTrace) {
    throw Error({file.string()}, "--tick, --time, --deltas and --path need a trace or a state log",
                "Leave them out to see this file.");
  }
}

void show_stored(const StoredValue& value, const std::string& path, Listing& out) {
  if (!value.is_split()) {
    return out.leaves(value.whole, path);
  }
  StoredValue rest = value;
  for (std::size_t index = 0; !rest.parts.empty(); ++index) {
    const std::string step = rest.has_keys() ? path_step(rest.take_key()) : std::to_string(index);
    show_stored(rest.take_part(), join_path(path, step), out);
  }
}

}  // namespace

void show_file(const fs::path& file, const std::string& name, const ShowOptions& options,
               void (*write_deltas)(TraceReader&, const TextSink&), const TextSink& write) {
  const Content content = identify(file);
  check(options, content, file);
  Listing out(write, options.limit.value_or(kDefaultLimit));
  switch (content) {
    case Content::kDump:
      show_dump(file, out);
      break;
    case Content::kTrace:
      if (options.deltas) {
        // JSON leaves some characters raw that steer a terminal; `printable` escapes them.
        TraceReader trace(file);
        write_deltas(trace, [&](std::string_view line) { out.line(line); });
      } else {
        show_trace(file, name, options, out);
      }
      break;
    case Content::kLock:
      show_lock(file, out);
      break;
    case Content::kScenarios:
      show_scenarios(file, out);
      break;
    case Content::kRun:
      write(terminal_report(compare::read_run(file)));
      break;
    case Content::kGate:
      show_gate(file, out);
      break;
    case Content::kProject:
      show_project(file, out);
      break;
    case Content::kCaptured:
      show_captured(file, out);
      break;
    case Content::kOther:
      out.leaves(Node::read(file).value(), "", "");
      break;
  }
  out.flush();
}

void show_values(const std::function<std::optional<StoredValue>()>& next, const std::string& name,
                 const ShowOptions& options, const TextSink& write) {
  check(options, Content::kOther, name);
  Listing out(write, options.limit.value_or(kDefaultLimit));
  for (std::uint64_t number = 1; const std::optional<StoredValue> value = next(); ++number) {
    if (out.admits()) {
      out.line(fmt::format("value {}", number));
      show_stored(*value, "", out);
    }
  }
  out.end_list("value");
  out.flush();
}

}  // namespace gdparity::reports
