#include "formats/trace.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {

TraceWriter::TraceWriter(const fs::path& path, const TraceHeader& header) : file_(path) {
  Dictionary fields{{"gdparity", kFormatVersion}, {"vector", header.scenario}};
  if (!header.simulation.empty()) {
    fields.insert(
        fields.end(),
        {{"simulation", header.simulation}, {"seed", header.seed}, {"start", header.start}});
  }
  fields.emplace_back("source", header.source);
  file_.write(to_json(fields) + '\n');
}

void TraceWriter::start_line(const Tick& tick) {
  ++lines_;
  write_json(line_.assign("{\"tick\":"), tick.number);
  if (tick.version) {
    write_json_member(line_, "version", *tick.version);
  }
  if (!tick.others.empty()) {
    write_json_member(line_, "others", tick.others);
  }
  if (tick.time) {
    write_json_member(line_, "time", *tick.time);
  }
  each_game_field(tick, [this](std::string_view key, const auto& value) {
    write_json(line_.append(",\"").append(key).append("\":"), value);
  });
}

void TraceWriter::write_state(const Tick& tick, const Value& state) {
  start_line(tick);
  write_json_member(line_, "state", state);
  file_.write(line_.append("}\n"));
}

void TraceWriter::write_changes(const Tick& tick, const std::vector<Change>& changes) {
  for (const Change& change : changes) {
    add_change(change.path, change.value ? &*change.value : nullptr);
  }
  write_added(tick);
}

void TraceWriter::add_change(std::string_view path, const Value* value) {
  added_.append(",[", 2);
  write_json_string(added_, path);
  if (value != nullptr) {
    added_ += ',';
    write_json(added_, *value);
  }
  added_ += ']';
}

void TraceWriter::write_added(const Tick& tick) {
  start_line(tick);
  if (!added_.empty()) {
    line_.append(",\"changes\":[").append(added_, 1) += ']';
    added_.clear();
  }
  file_.write(line_.append("}\n"));
}

void TraceWriter::commit() {
  file_.write(fmt::format("{{\"end\":{}}}\n", lines_));
  file_.commit();
}

}  // namespace gdparity::inline formats
