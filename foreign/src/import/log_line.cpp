#include "import/log_line.hpp"

#include <cmath>

#include "formats/identify.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "import/row_names.hpp"

namespace gdparity::foreign {
namespace {

Error missing(std::string_view what, std::string_view key, std::string_view others = {}) {
  return Error(fmt::format("{} has no \"{}\"{}", what, key, others),
               "If the log spells it another way, name it with --field.");
}

/// A stored state may go by peer ids, and a trace's has text for its outermost keys.
std::optional<std::string> with_text_keys(JsonCursor& cursor) {
  if (JsonCursor ahead = cursor; !ahead.take(R"({"$dict":)")) {
    return std::nullopt;
  }
  Value state = read_value(cursor);
  for (auto& [key, value] : state.as_dictionary()) {
    key = key.is_text() ? key : Value(describe(key));
  }
  return to_json(state);
}

}  // namespace

LogLook LogLineReader::sniff(std::string_view text) const {
  LogLook look;
  // A line that is cut off keeps its look, and `read` will say what is wrong with it.
  look.is_whole = each_member_so_far(text, [&](std::string_view key, JsonCursor& cursor) {
    look.is_ours |= key == "gdparity";
    look.has_seed |= key == "seed";
    look.is_delta |= key == from_;
    look.has_state |= key == state_ && cursor.peek() == '{';
    look.has_changes |= key == changes_ && cursor.peek() == '[';
    const std::string_view value = cursor.skip();
    for (auto [name, number] :
         {std::pair(&version_, &look.version), {&tick_, &look.tick}, {&frame_, &look.frame}}) {
      if (key == *name) {
        *number = value;
      }
    }
  });
  return look;
}

/// False for a state or a delta, and then it learns how the log counts.
bool LogLineReader::read_header(std::string_view text) {
  const LogLook look = sniff(text);
  if (look.has_state || look.has_changes || !look.is_whole) {
    has_versions_ = look.is_delta || (!look.version.empty() && !options_.last);
    tick_ = !has_versions_ && look.tick.empty() && !look.frame.empty() ? frame_ : tick_;
    return false;
  }
  JsonCursor cursor(text);
  cursor.each_member([&](std::string_view key) {
    if (key == rate_) {
      line_.tick_rate = read_number(key, cursor);
    } else {
      cursor.skip();
    }
  });
  cursor.finish();
  return true;
}

LogLine& LogLineReader::read(std::string_view text, const State* state) {
  // The first state may be vast, and mostly has a version: then it is read only once.
  if (state == nullptr && !options_.last &&
      holds_without_error([&] { return !read_entry(text, state).is_delta; })) {
    return line_;
  }
  line_.is_aside = state == nullptr && read_header(text);
  return line_.is_aside ? line_ : read_entry(text, state);
}

LogLine& LogLineReader::read_entry(std::string_view text, const State* state) {
  line_.tick = {};
  line_.is_delta = false;
  line_.from_version.reset();
  line_.changes.clear();
  line_.differences.clear();
  // A vast state that is read a second time must not be held twice.
  if (state == nullptr) {
    line_.first_state = {};
  }
  unescaped_paths_.clear();
  bool has_state = false;
  std::optional<std::int64_t> tick;
  std::optional<std::int64_t> version;
  std::optional<std::int64_t> to_version;
  JsonCursor cursor(text);
  KeysOnce keys;
  // A delta's usual keys are known to repeat without being listed.
  const auto refuse_if = [](bool is_repeated, std::string_view key) {
    if (is_repeated) {
      throw repeated_key(key);
    }
  };
  cursor.each_member([&](std::string_view key) {
    if (key == changes_) {
      refuse_if(std::exchange(line_.is_delta, true), key);
      cursor.each_element([&] {
        if (const JsonCursor start = cursor; !has_usual_names_ || !read_usual_change(cursor)) {
          read_change(cursor = start);
        }
      });
      return;
    }
    // One key may serve as several of these.
    std::optional<std::int64_t> number;
    for (const auto& [name, target] : {std::pair(&std::as_const(tick_), &tick),
                                       {&from_, &line_.from_version},
                                       {&to_, &to_version},
                                       {&version_, &version}}) {
      if (key == *name && (has_versions_ || target == &tick)) {
        refuse_if(target->has_value(), key);
        *target = number = number ? *number : read_whole(key, cursor);
      }
    }
    if (number) {
      return;
    }
    keys.add(key);
    if (key == state_ && cursor.peek() == '{') {
      has_state = true;
      const std::optional<std::string> renamed =
          values_.ours ? with_text_keys(cursor) : std::nullopt;
      JsonCursor in_renamed(renamed ? std::string_view(*renamed) : "");
      JsonCursor& from = renamed ? in_renamed : cursor;
      if (state == nullptr) {
        line_.first_state = values_.read(from);
      } else {
        line_.differences = values_.read_changes(from, state->value());
      }
    } else if (key == state_ && !has_versions_ && cursor.peek() != '"') {
      // Text may be a message's own field. Anything else would be a tick passed over.
      throw Error(
          fmt::format("\"{}\" is {}, not an object", key, describe(values_.read(cursor), 40)),
          "Write each tick's state as an object.");
    } else if (key == time_) {
      line_.tick.time = read_number(key, cursor);
    } else if (key == rate_) {
      line_.tick_rate = read_number(key, cursor);
    } else if (!read_our_member(key, cursor)) {
      read_other(key, cursor);
    }
  });
  cursor.finish();
  line_.has_tick = tick.has_value();
  line_.tick.number = tick.value_or(0);
  line_.is_aside = !has_versions_ && !has_state && !line_.is_delta;
  if (has_versions_) {
    line_.tick.version = has_state ? version : to_version;
  }
  if (!line_.is_aside) {
    require_numbers(text, has_state);
  }
  return line_;
}

void LogLineReader::require_numbers(std::string_view text, bool has_state) const {
  if (has_state == line_.is_delta) {
    throw Error(
        fmt::format(R"(a line holds either an object "{}" or a list "{}")", state_, changes_),
        "Remove other messages from the log, or name other spellings with --field.");
  }
  const std::string* lacking = nullptr;
  if (has_versions_ && !line_.tick.version) {
    lacking = has_state ? &version_ : &to_;
  } else if (!line_.has_tick && (line_.is_delta || !has_versions_)) {
    lacking = &tick_;
  } else if (has_versions_ && line_.is_delta && !line_.from_version) {
    lacking = &from_;
  }
  if (lacking != nullptr) {
    std::vector<std::string> keys;
    each_member_so_far(text, [&](std::string_view key, JsonCursor& cursor) {
      keys.emplace_back(key);
      cursor.skip();
    });
    throw missing(has_state ? "the full state" : "the delta", *lacking,
                  " beside " + some_of(keys, kNamesShown));
  }
}

bool LogLineReader::read_our_member(std::string_view key, JsonCursor& cursor) {
  if (key == "gdparity") {
    require_format_version(read_whole(key, cursor), {});
    is_ours_ = values_.ours = true;
  } else if (is_ours_ && (key == "commands" || key == "events")) {
    (key == "events" ? line_.tick.events : line_.tick.commands) = read_value(cursor).as_array();
  } else if (is_ours_ && key == "hash") {
    line_.tick.hash = read_value(cursor);
  } else if (is_ours_ && key == "rng") {
    line_.tick.rng = read_whole(key, cursor);
  } else {
    return false;
  }
  return true;
}

void LogLineReader::read_other(std::string_view key, JsonCursor& cursor) {
  if (options_.keeps_others) {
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
