#include "foreign/state_log.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "formats/identify.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "import/last_words.hpp"
#include "import/log_line.hpp"
#include "reading/foreign_file.hpp"

namespace gdparity::foreign {
namespace {

constexpr char kRollbackCure[] =
    "If the game rolled back, `import --last` takes the last state of each tick.";

std::string describe_or_nothing(const Value* value) {
  return value == nullptr ? "nothing" : describe(*value, 60);
}

/// Follows a log line by line. A tick is written only once the next begins, because a full state
/// that comes after it still gives it its time.
class LogImporter {
 public:
  LogImporter(Entries& lines, const fs::path& out, const std::string& name,
              const LogOptions& options)
      : lines_(lines),
        out_(out),
        name_(name),
        keeps_others_(options.keeps_others),
        reader_(options) {}

  void add(std::string_view text, std::size_t line) {
    place_.line = line;
    try {
      add(reader_.read(text, summary_.full_states == 0 ? nullptr : &state_));
    } catch (const Error& error) {
      if (!error.place().file.empty()) {
        throw;
      }
      throw is_log_line(text) ? Error(place_, "this is a line of the engine's own log",
                                      "Keep standard error out of the file.")
                              : damaged_line(place_, error);
    }
  }

  LogSummary finish() {
    add_comments();
    if (!writer_) {
      throw Error(place_, "the log has no full state", "Start it with one.");
    }
    write_pending();
    writer_->commit();
    summary_.last_tick = pending_.number;
    summary_.last_version = version();
    summary_.has_versions = reader_.has_versions();
    return summary_;
  }

 private:
  static std::int64_t version_of(const Tick& tick) { return tick.version.value_or(tick.number); }
  std::int64_t version() const { return version_of(pending_); }

  /// "version 9 (tick 2)", or "tick 2".
  std::string moment() const {
    return pending_.version ? fmt::format("version {} (tick {})", version(), pending_.number)
                            : fmt::format("tick {}", pending_.number);
  }

  void add(LogLine& line) {
    if (line.is_aside) {
      ++summary_.other_lines;
      return;
    }
    if (line.tick.number < 0) {
      throw Error(fmt::format("tick {} is negative", line.tick.number));
    }
    if (keeps_others_ && !line.is_delta) {
      // How often a log repeats its state is no result, and nor are the keys that it repeats with
      // it.
      const bool repeats = summary_.full_states > 0 && version_of(line.tick) == version();
      if (std::exchange(others_, line.tick.others) == line.tick.others && repeats) {
        line.tick.others.clear();
      }
    }
    if (summary_.full_states == 0) {
      start(line);
    } else if (line.is_delta) {
      add_delta(line);
    } else {
      add_full_state(line);
    }
    ++(line.is_delta ? summary_.deltas : summary_.full_states);
    add_comments();
  }

  void add_comments() {
    if (Array comments = lines_.take_comments(); keeps_others_ && !comments.empty()) {
      pending_.others.emplace_back("(comments)", std::move(comments));
    }
  }

  void start(LogLine& line) {
    if (line.is_delta) {
      throw Error("the log starts with a delta, so the state that it changes is unknown",
                  "Remove the lines before the first full state.");
    }
    state_ = State(std::move(line.first_state));
    pending_ = std::move(line.tick);
    knows_tick_ = line.has_tick;
    summary_.first_tick = pending_.number;
    summary_.first_version = version();
    Dictionary source{{"log", fs::path(lines_.place().file).filename().string()}};
    if (line.tick_rate) {
      source.emplace_back("tick_rate", *line.tick_rate);
    }
    writer_.emplace(out_, TraceHeader{.scenario = name_, .source = std::move(source)});
  }

  void add_delta(LogLine& line) {
    if (summary_.deltas == 0) {
      summary_.first_tick = line.tick.number;
      if (!knows_tick_) {
        pending_.number = std::max<std::int64_t>(0, line.tick.number - 1);
      }
    }
    if (jump_) {
      throw LogBreak(*jump_);
    }
    if (reader_.has_versions() && *line.from_version != version()) {
      throw chain_break(fmt::format("the delta of tick {} starts from", line.tick.number),
                        *line.from_version, line.tick.number);
    }
    if (reader_.has_versions() && *line.tick.version < version()) {
      fail(fmt::format("the delta leads from version {} back to {}", version(), *line.tick.version),
           "Versions must rise.");
    }
    move_to(line.tick);
    for (const LogChange& change : line.changes) {
      apply(change);
    }
    summary_.changes += line.changes.size();
  }

  void add_full_state(LogLine& line) {
    const std::int64_t said = version_of(line.tick);
    if (said == version()) {
      if (!line.differences.empty()) {
        const Change& first = line.differences.front();
        if (!reader_.has_versions() && summary_.deltas == 0) {
          fail(fmt::format("{} stands twice, and its states differ at {}", moment(), first.path),
               kRollbackCure);
        }
        fail(fmt::format(
                 "the full state of {} disagrees with the deltas before "
                 "it at {}: it has {}, they give {}{}",
                 moment(), first.path, describe_or_nothing(first.value ? &*first.value : nullptr),
                 describe_or_nothing(state_.find(first.path)),
                 line.differences.size() == 1
                     ? ""
                     : fmt::format(" ({} differ)", counted(line.differences.size(), "path"))),
             "Look for code that changes it without reporting a delta.");
      }
      line.tick.number = line.has_tick ? line.tick.number : pending_.number;
      return move_to(line.tick);
    }
    // A log of full states alone moves on by them; one with deltas has lost some here.
    if (reader_.has_versions() && (!jump_ || said < version())) {
      jump_.emplace(chain_break("this full state has", said, 0));
    }
    if (reader_.has_versions() && (summary_.deltas > 0 || said < version())) {
      throw LogBreak(*jump_);
    }
    line.tick.number = line.has_tick ? line.tick.number : pending_.number + 1;
    move_to(line.tick);
    for (Change& change : line.differences) {
      record(change.path, std::move(change.value));
    }
  }

  LogBreak chain_break(const std::string& subject, std::int64_t found, std::int64_t tick) const {
    const std::string problem =
        fmt::format("the log had reached version {} (tick {}), but {} version {}", version(),
                    pending_.number, subject, found);
    if (found < version()) {
      return {place_, "versions out of order: " + problem,
              "Look for a repeated line, a restart, or the lines of two rooms in one file."};
    }
    const std::int64_t lost = tick - pending_.number - 1;
    return {place_,
            "a gap: " + problem +
                (lost == 1  ? fmt::format("; tick {} is missing", tick - 1)
                 : lost > 1 ? fmt::format("; ticks {} to {} are missing", tick - lost, tick - 1)
                            : ""),
            "Find the lost deltas, or import the parts around the gap, each from a full state."};
  }

  /// Lines of one tick make one tick of the trace.
  void move_to(Tick& tick) {
    if (tick.number < pending_.number) {
      fail(fmt::format("ticks out of order: tick {} comes after {}", tick.number, moment()),
           kRollbackCure);
    }
    if (tick.number > pending_.number) {
      write_pending();
      pending_ = std::move(tick);
    } else {
      // Merging would hide a full state that no tick before this one shows.
      if (keeps_others_ && summary_.deltas == 0 && tick.version != pending_.version) {
        pending_.others.emplace_back("(earlier state)", state_.value());
      }
      pending_.version = tick.version;
      pending_.time = pending_.time ? pending_.time : tick.time;
      pending_.hash = tick.hash ? tick.hash : pending_.hash;
      pending_.rng = tick.rng ? tick.rng : pending_.rng;
      append(pending_.commands, std::move(tick.commands));
      append(pending_.events, std::move(tick.events));
      append(pending_.others, std::move(tick.others));
    }
  }

  void write_pending() {
    if (std::exchange(wrote_state_, true)) {
      writer_->write_added(pending_);
    } else {
      writer_->write_state(pending_, state_.value());
    }
  }

  std::optional<Value> record(std::string_view path, std::optional<Value>&& value) {
    if (wrote_state_) {
      writer_->add_change(path, value ? &*value : nullptr);
    }
    try {
      return state_.apply(path, std::move(value));
    } catch (const Error& error) {
      fail_change(path, error.problem());
    }
  }

  void apply(const LogChange& change) {
    const LogValues& values = reader_.values();
    const std::optional<Value> old = record(
        change.path, change.deletes ? std::nullopt : std::optional(values.read(change.value)));
    if (change.old_value.empty() || (!old && change.old_value == "null")) {
      summary_.unchecked_changes += old ? 1 : 0;
    } else if (const auto inside = old ? values.difference(change.old_value, *old) : "") {
      fail_change(inside->empty() ? change.path : join_path(change.path, *inside),
                  fmt::format("its oldValue is {}, but the state had {}",
                              describe(values.read(change.old_value), 60),
                              describe_or_nothing(old ? &*old : nullptr)));
    }
  }

  [[noreturn]] void fail_change(std::string_view path, const std::string& problem) const {
    fail(fmt::format("the delta to {} does not fit at {}: {}", moment(), path, problem),
         "Look for an earlier change there that no delta reported.");
  }

  [[noreturn]] void fail(const std::string& problem, const std::string& cure) const {
    throw LogBreak(place_, problem, cure);
  }

  Entries& lines_;
  Place place_ = lines_.place();
  const fs::path& out_;
  const std::string& name_;
  bool keeps_others_;
  /// Those of the latest full state.
  Dictionary others_;
  LogLineReader reader_;
  std::optional<TraceWriter> writer_;
  State state_;
  Tick pending_;
  bool knows_tick_ = false;
  bool wrote_state_ = false;
  /// The first full state that skipped versions, which is a gap if a delta ever follows.
  std::optional<LogBreak> jump_;
  LogSummary summary_;
};

std::int64_t tick_of_state(const LogLook& look, const Place& place) {
  const std::string& text = look.tick.empty() ? look.frame : look.tick;
  std::optional<std::int64_t> tick;
  holds_without_error([&] { return (tick = whole_number(parse_value(text))).has_value(); });
  if (!tick || look.has_changes) {
    throw Error(place, "--last takes full states with a whole tick, and no deltas",
                "Leave it out, or log full states.");
  }
  return *tick;
}

}  // namespace

LogSummary import_state_log(Entries& log, const fs::path& out, const std::string& name,
                            const LogOptions& options) {
  using Entry = std::pair<std::string, std::size_t>;
  LogImporter importer(log, out, name, options);
  LastWords<Entry> last_words([&](const Entry& entry) { importer.add(entry.first, entry.second); });
  const LogLineReader scout(options);
  while (const std::optional<std::string_view> entry = log.next()) {
    if (const LogLook look = options.last ? scout.sniff(*entry) : LogLook();
        look.has_state || look.has_changes) {
      last_words.add(tick_of_state(look, log.place()), "", {std::string(*entry), log.place().line},
                     log.place());
    } else {
      importer.add(*entry, log.place().line);
    }
  }
  const std::uint64_t replaced = last_words.finish();
  LogSummary summary = importer.finish();
  summary.replaced = replaced;
  return summary;
}

bool is_state_log(const fs::path& path, bool takes_ticks) {
  if (!fs::is_regular_file(path)) {
    return false;
  }
  ForeignFile file = open_foreign(InputFile(path));
  Entries log(std::move(file.text), true);
  const LogLineReader reader(LogOptions{});
  // A vast stored value is not spelled out only to find that it is no state.
  const LogLook start = reader.sniff(log.ahead(InputFile::kHeadSize));
  if (log.is_list() || (file.is_stored && !takes_ticks && !start.has_state && !start.is_whole)) {
    return false;
  }
  log.read_by_lines();
  const auto look_at_next = [&] { return reader.sniff(log.next().value_or("")); };
  LogLook look = look_at_next();
  if (look.has_state && !look.version.empty()) {
    const LogLook next = look_at_next();
    return next.is_delta || (next.has_state && next.version != look.version);
  }
  for (std::size_t line = 1; takes_ticks && line < kLinesBeforeState && look.is_whole &&
                             !look.is_ours && !look.starts_log();
       ++line) {
    look = look_at_next();
  }
  return takes_ticks && look.starts_log();
}

TraceOrLog::TraceOrLog(const fs::path& path, bool keeps_others) : trace_(path) {
  if (is_state_log(path, true)) {
    trace_ = scratch_.emplace().path() / "trace.jsonl";
    ForeignFile file = open_foreign(InputFile(path));
    Entries log(std::move(file.text), true);
    log.read_by_lines();
    import_state_log(log, trace_, path.stem().string(), {{}, keeps_others, file.is_stored});
  }
}

}  // namespace gdparity::foreign
