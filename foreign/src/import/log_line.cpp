#include "import/log_line.hpp"

#include <cmath>

#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::foreign {
namespace {

Error missing(std::string_view what, std::string_view key) {
  return Error(fmt::format("{} has no \"{}\"", what, key),
               "If the log spells it another way, name it with --field.");
}

}  // namespace

LogLineReader::LogLineReader(const FieldNames& names, bool keeps_others)
    : keeps_others_(keeps_others),
      state_(names("state")),
      version_(names("version")),
      time_(names("serverTime")),
      rate_(names("tickRate")),
      from_(names("fromVersion")),
      to_(names("toVersion")),
      tick_(names("tick")),
      changes_(names("changes")),
      path_(names("path")),
      operation_(names("operation")),
      value_(names("value")),
      old_value_(names("oldValue")) {}

LogLineKind LogLineReader::sniff(std::string_view text, std::string* version) const {
  LogLineKind kind = LogLineKind::kOther;
  // A line that is cut off keeps its kind, and `read` will say what is wrong with it.
  each_member_so_far(text, [&](std::string_view key, JsonCursor& cursor) {
    if (key == from_) {
      kind = LogLineKind::kDelta;
    } else if (key == state_ && cursor.peek() == '{') {
      kind = LogLineKind::kFullState;
    }
    if (const std::string_view value = cursor.skip(); key == version_ && version != nullptr) {
      *version = value;
    }
  });

  return kind;
}

LogLine& LogLineReader::read(std::string_view text, const State* state) {
  line_.tick = {};
  line_.has_tick = line_.is_delta = false;
  line_.from_version.reset();
  line_.changes.clear();
  line_.differences.clear();
  unescaped_paths_.clear();
  bool has_state = false;
  std::optional<std::int64_t> version;
  std::optional<std::int64_t> to_version;
  JsonCursor cursor(text);
  KeysOnce keys;
  cursor.each_member([&](std::string_view key) {
    keys.add(key);
    if (key == changes_) {
      line_.is_delta = true;
      cursor.each_element([&] {
        if (const JsonCursor start = cursor; !has_usual_names_ || !read_usual_change(cursor)) {
          read_change(cursor = start);
        }
      });
    } else if (key == from_) {
      line_.from_version = read_whole(key, cursor);
    } else if (key == to_) {
      to_version = read_whole(key, cursor);
    } else if (key == tick_) {
      line_.has_tick = true;
      line_.tick.number = read_whole(key, cursor);
    } else if (key == state_ && cursor.peek() == '{') {
      has_state = true;
      if (state == nullptr) {
        line_.first_state = values_.read(cursor);
      } else {
        values_.read_changes(cursor, state->value(), std::nullopt, line_.differences);
      }
    } else if (key == version_) {
      version = read_whole(key, cursor);
    } else if (key == time_) {
      line_.tick.time = read_number(key, cursor);
    } else if (key == rate_) {
      line_.tick_rate = read_number(key, cursor);
    } else if (!read_our_member(key, cursor)) {
      read_other(key, cursor);
    }
  });
  cursor.finish();
  if (has_state == line_.is_delta) {
    throw Error(
        fmt::format(R"(a line holds either an object "{}" or a list "{}")", state_, changes_),
        "Remove other messages from the log, or name other spellings with --field.");
  }
  line_.tick.version = has_state ? version : to_version;
  if (!line_.tick.version) {
    throw has_state ? missing("the full state", version_) : missing("the delta", to_);
  }
  if (line_.is_delta && (!line_.from_version || !line_.has_tick)) {
    throw missing("the delta", line_.has_tick ? from_ : tick_);
  }
  return line_;
}

bool LogLineReader::read_our_member(std::string_view key, JsonCursor& cursor) {
  if (key == "gdparity") {
    require_format_version(read_whole(key, cursor), {});
    values_.ours = true;
  } else if (values_.ours && (key == "commands" || key == "events")) {
    (key == "events" ? line_.tick.events : line_.tick.commands) = read_value(cursor).as_array();
  } else if (values_.ours && key == "hash") {
    line_.tick.hash = read_value(cursor);
  } else if (values_.ours && key == "rng") {
    line_.tick.rng = read_whole(key, cursor);
  } else {
    return false;
  }
  return true;
}

void LogLineReader::read_other(std::string_view key, JsonCursor& cursor) {
  if (keeps_others_) {
    line_.tick.others.emplace_back(key, values_.read(cursor));
  } else {
    cursor.skip();
  }
}

std::string_view LogLineReader::read_path(JsonCursor& cursor) {
  const std::string_view path = cursor.string(scratch_);
  return path.data() == scratch_.data() ? unescaped_paths_.emplace_back(scratch_) : path;
}

/// Most of a log is this one spelling, which is matched faster than its keys are read.
bool LogLineReader::read_usual_change(JsonCursor& cursor) {
  if (!cursor.take(R"({"path":)")) {
    return false;
  }
  LogChange change{read_path(cursor)};
  if (!cursor.take(R"(,"operation":"set","value":)")) {
    return false;
  }
  change.value = cursor.skip();
  if (cursor.take(R"(,"oldValue":)")) {
    change.old_value = cursor.skip();
  }
  if (!cursor.take('}')) {
    return false;
  }
  line_.changes.push_back(change);
  return true;
}

void LogLineReader::read_change(JsonCursor& cursor) {
  LogChange& change = line_.changes.emplace_back();
  bool has_operation = false;
  KeysOnce keys;
  cursor.each_member([&](std::string_view key) {
    keys.add(key);
    if (key == path_) {
      change.path = read_path(cursor);
    } else if (key == operation_) {
      const std::string_view operation = cursor.string(scratch_);
      has_operation = true;
      change.deletes = operation == "delete";
      if (!change.deletes && operation != "set") {
        throw Error(fmt::format("change {} has the unknown operation {}", line_.changes.size(),
                                describe(operation, 40)),
                    R"(The operations are "set" and "delete".)");
      }
    } else if (key == value_) {
      change.value = cursor.skip();
    } else if (key == old_value_) {
      change.old_value = cursor.skip();
    } else {
      read_other(key, cursor);
    }
  });
  const bool has_path = change.path.data() != nullptr;
  if (!has_path || !has_operation || (!change.deletes && change.value.empty())) {
    throw missing(fmt::format("change {}", line_.changes.size()),
                  !has_path ? path_ : (has_operation ? value_ : operation_));
  }
}

std::int64_t LogLineReader::read_whole(std::string_view key, JsonCursor& cursor) const {
  const Value value = values_.read(cursor);
  const std::optional<std::int64_t> number = whole_number(value);
  if (!number) {
    throw Error(fmt::format("\"{}\" is {}, not a whole number", key, describe(value, 40)));
  }
  return *number;
}

double LogLineReader::read_number(std::string_view key, JsonCursor& cursor) const {
  const Value value = values_.read(cursor);
  if (!value.is_number() || !std::isfinite(value.as_float())) {
    throw Error(fmt::format("\"{}\" is {}, not a number", key, describe(value, 40)));
  }
  return value.as_float();
}

}  // namespace gdparity::foreign
