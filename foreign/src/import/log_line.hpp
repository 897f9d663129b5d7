#pragma once

#include <deque>

#include "foreign/state_log.hpp"
#include "import/log_values.hpp"
#include "reading/entries.hpp"

namespace gdparity::foreign {

/// One change of a delta. Its values are still the line's text, empty where there is none.
struct LogChange {
  std::string_view path;
  bool deletes = false;
  std::string_view value;
  std::string_view old_value;
};

/// One line of a state log, taken apart but not yet judged.
struct LogLine {
  /// The tick's number, version and time, and what only a log that we wrote holds.
  Tick tick;
  bool has_tick = false;
  std::optional<double> tick_rate;

  /// Neither a full state nor a delta.
  bool is_aside = false;
  bool is_delta = false;
  std::optional<std::int64_t> from_version;
  std::vector<LogChange> changes;

  /// The first full state itself, and of a later one how it differs from the state so far.
  Value first_state;
  std::vector<Change> differences;
};

/// How many other lines may stand above a log's first state.
inline constexpr std::size_t kLinesBeforeState = 100;

/// What a line looks like, as far as it is JSON. Numbers are as written, and empty if missing.
struct LogLook {
  bool is_whole = false;
  bool is_ours = false;
  bool has_state = false;
  bool has_changes = false;
  bool has_seed = false;
  /// It has the version that it starts from.
  bool is_delta = false;
  std::string version;
  std::string tick;
  std::string frame;

  bool starts_log() const {
    return is_delta || (has_state && (!version.empty() || !tick.empty() || !frame.empty()));
  }
};

struct LogOptions {
  FieldNames names;
  /// For a comparison: each tick holds its lines' other keys and comments.
  bool keeps_others = false;
  bool is_stored = false;
  bool last = false;
};

class LogLineReader {
 public:
  explicit LogLineReader(LogOptions options) : options_(std::move(options)) {}

  LogLook sniff(std::string_view text) const;
  /// Known from the first state on. Without versions, ticks alone order the lines.
  bool has_versions() const { return has_versions_; }

  /// `state` is null for the first line. The result lasts as long as `text`, or until the next
  /// call.
  LogLine& read(std::string_view text, const State* state);

  const LogValues& values() const { return values_; }

 private:
  LogLine& read_entry(std::string_view text, const State* state);
  bool read_header(std::string_view text);
  void require_numbers(std::string_view text, bool has_state) const;
  bool read_our_member(std::string_view key, JsonCursor& cursor);
  void read_other(std::string_view key, JsonCursor& cursor);
  bool read_usual_change(JsonCursor& cursor);
  void read_change(JsonCursor& cursor);
  std::string_view read_path(JsonCursor& cursor);
  std::int64_t read_whole(std::string_view key, JsonCursor& cursor) const;
  double read_number(std::string_view key, JsonCursor& cursor) const;

  const LogOptions options_;
  const FieldNames& names_ = options_.names;
  bool has_versions_ = true;
  bool is_ours_ = false;
  const std::string state_ = names_("state"), version_ = names_("version");
  const std::string time_ = names_("serverTime"), rate_ = names_("tickRate");
  const std::string from_ = names_("fromVersion"), to_ = names_("toVersion");
  const std::string frame_ = names_("frame"), changes_ = names_("changes");
  std::string tick_ = names_("tick");
  const std::string path_ = names_("path"), operation_ = names_("operation");
  const std::string value_ = names_("value"), old_value_ = names_("oldValue");
  const bool has_usual_names_ =
      path_ == "path" && operation_ == "operation" && value_ == "value" && old_value_ == "oldValue";
  LogValues values_{options_.is_stored, options_.keeps_others};
  std::string scratch_;
  LogLine line_;
  std::deque<std::string> unescaped_paths_;
};

/// Checks a log and writes it as a trace, in the memory of one state.
LogSummary import_state_log(Entries& log, const fs::path& out, const std::string& name,
                            const LogOptions& options);

}  // namespace gdparity::foreign
