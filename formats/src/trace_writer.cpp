#include <fmt/core.h>

#include "formats/trace.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity {

TraceWriter::TraceWriter(const fs::path& path, const TraceHeader& header) : file_(path) {
  Dictionary fields{{"gdparity", kFormatVersion}, {"vector", header.vector}};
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
  if (tick.time) {
    write_json_member(line_, "time", *tick.time);
  }
  if (!tick.commands.empty()) {
    write_json(line_.append(",\"commands\":"), tick.commands);
  }
  if (!tick.events.empty()) {
    write_json(line_.append(",\"events\":"), tick.events);
  }
  if (tick.hash) {
    write_json_member(line_, "hash", *tick.hash);
  }
  if (tick.rng) {
    write_json_member(line_, "rng", *tick.rng);
  }
}

void TraceWriter::write_state(const Tick& tick, const Value& state) {
  start_line(tick);
  write_json_member(line_, "state", state);
  file_.write(line_.append("}\n"));
}

void TraceWriter::write_changes(const Tick& tick, const std::vector<Change>& changes) {
  start_line(tick);
  for (const Change& change : changes) {
    line_ += &change == changes.data() ? ",\"changes\":[[" : ",[";
    write_json_string(line_, change.path);
    if (change.value) {
      write_json(line_.append(","), *change.value);
    }
    line_ += ']';
  }
  file_.write(line_.append(changes.empty() ? "}\n" : "]}\n"));
}

void TraceWriter::commit() {
  file_.write(fmt::format("{{\"end\":{}}}\n", lines_));
  file_.commit();
}

}  // namespace gdparity
