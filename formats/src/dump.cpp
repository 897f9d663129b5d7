#include "formats/dump.hpp"

#include <algorithm>

#include "formats/path.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

/// Release 0.1.0 would hold a port's objects to these as plain Dictionaries.
constexpr int kVersionWithObjects = 2;

}  // namespace

void write_case(std::string& out, const Case& item) {
  write_json(out.append("{\"in\":"), item.in);
  if (!item.state.empty()) {
    write_json_member(out, "state", item.state);
  }
  if (item.error) {
    write_json_string(out.append(",\"error\":"), *item.error);
  } else {
    write_json_member(out, "out", item.out);
  }
  if (item.seed) {
    write_json_member(out, "seed", *item.seed);
    write_json_member(out, "draws", item.draws);
  }
  if (item.args) {
    write_json(out.append(",\"args\":"), *item.args);
  }
  if (!item.changes.empty()) {
    write_json_member(out, "changes", item.changes);
  }
  if (!item.signals.empty()) {
    write_json(out.append(",\"signals\":"), item.signals);
  }
  out += "}\n";
}

Case parse_case(std::string_view line) {
  Case item;
  int inputs = 0;
  int results = 0;
  JsonCursor cursor(line);
  KeysOnce keys;
  cursor.each_member([&](std::string_view key) {
    if (key != "in" && key != "out") {
      keys.add(key);
    }
    if (key == "in") {
      cursor.each_element([&] { item.in.push_back(read_value(cursor)); });
      ++inputs;
    } else if (key == "out") {
      item.out = read_value(cursor);
      ++results;
    } else if (key == "error") {
      std::string scratch;
      item.error = cursor.string(scratch);
      ++results;
    } else if (key == "seed") {
      item.seed = read_value(cursor).as_int();
    } else if (key == "draws") {
      item.draws = read_value(cursor).as_int();
    } else if (key == "args") {
      item.args = read_value(cursor).as_array();
    } else if (key == "state" || key == "changes") {
      (key == "state" ? item.state : item.changes) = std::move(read_value(cursor).as_dictionary());
    } else if (key == "signals") {
      item.signals = read_value(cursor).as_array();
    } else {
      // Passing over it could hide a result that differs.
      throw Error(fmt::format("a case has no key \"{}\"", key));
    }
  });
  cursor.finish();
  if (inputs != 1 || results != 1) {
    throw Error(R"(a case holds "in" and exactly one of "out" and "error")");
  }
  return item;
}

std::string constant_name(const Case& constant) {
  std::string name;
  for (const Value& key : constant.in) {
    name += (name.empty() ? "" : ".") + key_text(key);
  }
  return name;
}

std::string header_line(const DumpHeader& header) {
  Dictionary fields{{"gdparity", header.has_objects ? kVersionWithObjects : kFormatVersion},
                    {"probe", header.probe},
                    {"cases", header.cases}};
  if (header.rules.numbers_by_value) {
    fields.emplace_back("numbers_by_value", true);
  }
  if (header.rules.ignore_order) {
    fields.emplace_back("ignore_order", true);
  }
  fields.emplace_back("source", header.source);
  return to_json(fields) + '\n';
}

DumpHeader parse_dump_header(std::string_view line, const Place& place) {
  DumpHeader header;
  std::int64_t version = 0;
  try {
    const Value fields = parse_value(line);
    version = fields["gdparity"].as_int();
    if (version == kFormatVersion || version == kVersionWithObjects) {
      header = {fields["probe"].as_text(), static_cast<std::size_t>(fields["cases"].as_int()),
                Rules{fields.get("numbers_by_value", false).as_bool(),
                      fields.get("ignore_order", false).as_bool()},
                fields.get("source", Dictionary{}), version == kVersionWithObjects};
    }
  } catch (const Error& error) {
    throw Error(place, "this is no dump's header: " + error.problem(),
                R"(A dump starts with a line like {"gdparity":1,"probe":"name","cases":2}.)");
  }
  require_format_version(header.has_objects ? kFormatVersion : version, place);
  return header;
}

DumpReader::DumpReader(const fs::path& path) : lines_(path) {
  const std::optional<std::string_view> line = lines_.next_filled();
  if (!line) {
    throw Error({place().file, 1}, "the file is empty", "Write or record it again.");
  }
  header_ = parse_dump_header(*line, place());
}

std::optional<std::string_view> DumpReader::next_line() {
  const std::optional<std::string_view> line = lines_.next_filled();
  if (line) {
    ++read_;
  } else {
    require_case_count(header_, read_, place());
  }
  return line;
}

std::optional<Case> DumpReader::next() {
  const std::optional<std::string_view> line = next_line();
  try {
    return line ? std::optional(parse_case(*line)) : std::nullopt;
  } catch (const Error& error) {
    throw damaged_line(place(), error);
  }
}

void require_case_count(const DumpHeader& header, std::size_t found, const Place& place) {
  if (found != header.cases) {
    throw Error(place,
                fmt::format("the header says {}, but the file holds {}",
                            counted(header.cases, "case"), counted(found)),
                "It was cut off or edited: write or record it again.");
  }
  if (found == 0) {
    throw Error(place, "the dump holds no case", "Write or record it again, with cases.");
  }
}

Error repeated_key(std::string_view key, const Place& place) {
  return {place, fmt::format("the key \"{}\" stands twice", key), "Remove one of them."};
}

void KeysOnce::add(std::string_view key) {
  const std::size_t hash = std::hash<std::string_view>()(key);
  if (std::ranges::count(hashes_, hash) > 0) {
    throw repeated_key(key);
  }
  hashes_.reserve(8);
  hashes_.push_back(hash);
}

Error damaged_line(const Place& place, const Error& cause) {
  return {place, cause.problem(),
          cause.cure().empty() ? "Mend the line, or write the file again." : cause.cure()};
}

}  // namespace gdparity::inline formats
