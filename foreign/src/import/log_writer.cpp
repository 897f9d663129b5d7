#include <algorithm>
#include <cmath>

#include "foreign/state_log.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::foreign {
namespace {

void write_plain(std::string& out, const Value& value);

void write_list(std::string& out, const Array& elements) {
  out += '[';
  for (const Value& element : elements) {
    write_plain(out.append(&element == elements.data() ? "" : ","), element);
  }
  out += ']';
}

/// Floats as the decimals that give their bits back, for other programs to read. What JSON has no
/// word for keeps our spelling.
void write_plain(std::string& out, const Value& value) {
  if (value.is_int()) {
    out += describe(value);
  } else if (value.is_float() && std::isfinite(value.as_float())) {
    out += describe(value.as_float());
  } else if (value.kind() == Value::Kind::kArray) {
    write_list(out, value.as_array());
  } else if (value.engine_type() != nullptr && value.engine_type()->size != 1) {
    write_list(out.append("{\"$").append(value.type_name()).append("\":"), value.as_array());
    out += '}';
  } else if (value.is_dictionary() && std::ranges::all_of(value.as_dictionary(), is_object_key,
                                                          &Dictionary::value_type::first)) {
    out += '{';
    for (const auto& [key, member] : value.as_dictionary()) {
      write_json_string(out.append(out.back() == '{' ? "" : ","), key.as_text());
      write_plain(out.append(":"), member);
    }
    out += '}';
  } else {
    write_json(out, value);
  }
}

Value whole_if_possible(double number) {
  const std::optional<std::int64_t> whole = whole_number(number);
  return whole ? Value(*whole) : Value(number);
}

Array change_list(const std::vector<TraceReader::AppliedChange>& changes) {
  Array list;
  for (const auto& change : changes) {
    Dictionary fields{{"path", change.path}, {"operation", change.value ? "set" : "delete"}};
    if (change.value) {
      fields.emplace_back("value", *change.value);
    }
    if (change.old) {
      fields.emplace_back("oldValue", *change.old);
    }
    list.emplace_back(std::move(fields));
  }
  return list;
}

}  // namespace

void write_state_log(TraceReader& trace, const std::function<void(std::string_view)>& write) {
  trace.keep_changes();
  std::optional<std::int64_t> previous;
  std::string line;
  while (trace.next()) {
    const Tick& tick = trace.tick();
    const std::int64_t version = tick.version.value_or(tick.number);
    Dictionary fields;
    if (previous) {
      fields = {{"fromVersion", *previous}, {"toVersion", version}, {"tick", tick.number}};
      fields.emplace_back("changes", change_list(trace.changes()));
    } else {
      fields = {{"gdparity", kFormatVersion}, {"version", version}, {"tick", tick.number}};
      if (const Value* rate = trace.header().source.find("tick_rate")) {
        fields.emplace_back("tickRate", whole_if_possible(rate->as_float()));
      }
      fields.emplace_back("state", trace.state());
    }
    if (tick.time) {
      fields.emplace_back("serverTime", whole_if_possible(*tick.time));
    }
    each_game_field(tick,
                    [&](const char* key, const auto& value) { fields.emplace_back(key, value); });
    line.clear();
    write_plain(line, std::move(fields));
    write(line);
    previous = version;
  }
}

}  // namespace gdparity::foreign
