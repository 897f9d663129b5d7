#include "formats/trace.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {

TraceReader::TraceReader(const fs::path& path, bool follow_state)
    : lines_(path), follow_state_(follow_state) {
  std::int64_t version = 0;
  try {
    const Value fields = parse_value(lines_.next_filled().value_or(""));
    version = fields["gdparity"].as_int();
    if (version == kFormatVersion) {
      header_ = {fields["vector"].as_text(), fields.get("simulation", "").as_text(),
                 fields.get("seed", 0).as_int(), fields.get("start", {}),
                 fields.get("source", Dictionary{})};
    }
  } catch (const Error& error) {
    throw Error(place(), "this is no trace's header: " + error.problem(),
                "Traces are written by `gdparity record` and `gdparity import`.");
  }
  require_format_version(version, place());
}

bool TraceReader::next() {
  if (ended_) {
    return false;
  }
  const std::optional<std::string_view> line = lines_.next_filled();
  if (!line) {
    throw Error(place(), "the trace is cut off before its end line", "Write or record it again.");
  }
  try {
    ended_ = !read_line(*line);
    if (ended_ && lines_.next_filled()) {
      throw Error("the trace goes on after its end line");
    }
  } catch (const Error& error) {
    throw damaged_line(place(), error);
  }
  return !ended_;
}

bool TraceReader::read_line(std::string_view line) {
  if (line.starts_with("{\"end\"")) {
    const Value end = parse_value(line);
    if (end.as_dictionary().size() > 1) {
      throw Error("the end line holds more than its count");
    }
    if (const std::int64_t said = end["end"].as_int(); said != read_ || said == 0) {
      throw Error(fmt::format("the end line counts {} states, but {} came before", said, read_));
    }
    return false;
  }
  const std::int64_t previous = std::exchange(tick_, Tick{-1}).number;
  changes_.clear();
  is_whole_state_ = false;
  JsonCursor cursor(line);
  KeysOnce keys;
  cursor.each_member([&](std::string_view key) {
    keys.add(key);
    if (key == "changes" || key == "state") {
      is_whole_state_ = key == "state";
      if (!follow_state_) {
        cursor.skip();
      } else if (is_whole_state_) {
        read_state(read_value(cursor));
      } else {
        read_changes(cursor);
      }
      return;
    }
    Value value = read_value(cursor);
    if (key == "tick") {
      tick_.number = value.as_int();
    } else if (key == "commands") {
      tick_.commands = std::move(value.as_array());
    } else if (key == "events") {
      tick_.events = std::move(value.as_array());
    } else if (key == "hash") {
      tick_.hash = std::move(value);
    } else if (key == "rng") {
      tick_.rng = value.as_int();
    } else if (key == "version") {
      tick_.version = value.as_int();
    } else if (key == "time") {
      tick_.time = value.as_float();
    } else if (key == "others") {
      tick_.others = std::move(value.as_dictionary());
    } else {
      throw Error(fmt::format("a tick has no key \"{}\"", key));
    }
  });
  cursor.finish();
  if (tick_.number < previous) {
    throw Error("the tick's number is missing or out of order");
  }
  if (read_++ == 0 && !is_whole_state_) {
    throw Error("the first tick holds no whole state");
  }
  return true;
}

void TraceReader::read_state(Value state) {
  if (keep_changes_ && read_ > 0) {
    for (Change& change : changes_between(state_.value(), state)) {
      apply(change.path, std::move(change.value));
    }
  }
  state_ = State(std::move(state));
}

void TraceReader::apply(std::string_view path, std::optional<Value>&& value) {
  if (keep_changes_) {
    changes_.push_back({{std::string(path), value}, state_.apply(path, value)});
  } else {
    state_.apply(path, std::move(value));
  }
}

void TraceReader::read_changes(JsonCursor& cursor) {
  std::string scratch;
  cursor.each_element([&] {
    cursor.expect('[');
    const std::string_view path = cursor.string(scratch);
    std::optional<Value> value;
    if (cursor.take(',')) {
      value = read_value(cursor);
    }
    cursor.expect(']');
    apply(path, std::move(value));
  });
}

}  // namespace gdparity::inline formats
