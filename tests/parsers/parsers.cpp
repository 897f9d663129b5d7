#include "parsers.hpp"

#include <algorithm>
#include <fstream>

#include "compare/values.hpp"
#include "compare/verdict.hpp"
#include "foreign/compare_paths.hpp"
#include "foreign/import.hpp"
#include "foreign/team_scenarios.hpp"
#include "formats/adopted.hpp"
#include "formats/gate.hpp"
#include "formats/lock.hpp"
#include "formats/trace.hpp"
#include "formats/variant_bytes.hpp"
#include "gdparity/godot/parse.hpp"
#include "gdparity/protocol/message.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "library_readers.hpp"

namespace gdparity::test {
namespace {

using namespace compare;
using namespace foreign;

using Bytes = std::string_view;

void require(bool holds, const char* promise) {
  if (!holds) {
    throw std::logic_error(promise);
  }
}

fs::path file_of(Bytes bytes, const std::string& name = "input") {
  static const ScratchFolder scratch;
  fs::path file = scratch.path() / name;
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

/// What was read, written and read again must be written the same way.
template <class Read, class Write>
void require_round_trip(Bytes bytes, Read read, Write write) {
  const std::string text = write(read(file_of(bytes)));
  require(write(read(file_of(text))) == text, "it changes in a round trip");
}

/// Two files, with a form feed between them.
std::pair<fs::path, fs::path> files_of(Bytes bytes, const std::string& extension) {
  const std::size_t middle = bytes.find('\f');
  return {file_of(bytes.substr(0, middle), "a" + extension),
          file_of(bytes.substr(middle + 1), "b" + extension)};
}

void value(Bytes bytes) {
  const Value read = parse_value(bytes);
  require(same(parse_value(to_json(read)), read), "it changes in a round trip");
}

void message(Bytes bytes) {
  if (bytes.find("\"op\"") != Bytes::npos) {
    Request request;
    read_request(bytes, request);
  } else {
    Answer answer;
    read_answer(bytes, answer);
  }
}

/// The comparison's short cuts against the plain reader.
void dumps(Bytes bytes) {
  const auto [first, second] = files_of(bytes, ".jsonl");
  DumpReader a(first);
  DumpReader b(second);
  const bool is_same = compare_paths(first, second).counts().likeness() == Likeness::kSame;
  const Rules rules = a.header().rules;
  for (std::optional<Case> x = a.next(), y = b.next(); x || y; x = a.next(), y = b.next()) {
    require(!is_same ||
                (x && y && same(x->in, y->in, rules) && case_differences(*x, *y, rules).empty()),
            "dumps that differ are the same");
  }
}

void traces(Bytes bytes) {
  const auto [first, second] = files_of(bytes, ".jsonl");
  for (TraceReader trace(first); trace.next();) {
    to_json(trace.state());
  }
  compare_paths(first, second);
}

void project(Bytes bytes) {
  const fs::path file = file_of(bytes);
  const Node root = Node::read(file);
  // A made-up path must not lead the reader out of its folder.
  if (root.find("include") == nullptr &&
      std::ranges::all_of(root.list("simulations"),
                          [](const Node& node) { return node.find("scenarios") == nullptr; })) {
    read_project(file);
  }
}

void run(Bytes bytes) {
  const fs::path again = file_of("", "again");
  write_run(again, compare::read_run(file_of(bytes)));
  compare::read_run(again);
}

void foreign(Bytes bytes, const std::string& extension) {
  const auto [first, second] = files_of(bytes, extension);
  compare_paths(first, second);
}

/// Whatever an import writes must be readable.
void imported(Bytes bytes) {
  const fs::path out = file_of("", "out");
  fs::remove(out);
  const Imported result = import_file(file_of(bytes), out, {});
  try {
    if (std::holds_alternative<LogSummary>(result)) {
      for (TraceReader trace(out); trace.next();) {
      }
    } else {
      read_scenarios(out);
    }
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
}

// scripts/fuzz-parsers takes the names from these lines.
const std::map<std::string, void (*)(Bytes)> kParsers = {
    {"value", value},
    {"message", message},
    {"variant", [](Bytes bytes) { to_json(read_variant(bytes)); }},
    {"bytes_to_var", read_with_bytes_to_var},
    {"str_to_var", read_with_str_to_var},
    {"godot_json", read_with_json},
    {"to_float", [](Bytes bytes) { [[maybe_unused]] volatile double kept = gd::to_float(bytes); }},
    {"dumps", dumps},
    {"traces", traces},
    {"lock", [](Bytes bytes) { require_round_trip(bytes, read_lock, lock_text); }},
    {"gate", [](Bytes bytes) { require_round_trip(bytes, read_gate, gate_text); }},
    {"scenarios", [](Bytes bytes) { require_round_trip(bytes, read_scenarios, scenarios_text); }},
    {"adopted", [](Bytes bytes) { require_round_trip(bytes, read_adopted, adopted_text); }},
    {"team", [](Bytes bytes) { read_team_scenarios(file_of(bytes), {}); }},
    {"project", project},
    {"run", run},
    {"json", [](Bytes bytes) { foreign(bytes, ".json"); }},
    {"table", [](Bytes bytes) { foreign(bytes, ".csv"); }},
    {"text", [](Bytes bytes) { foreign(bytes, ".txt"); }},
    {"config", imported},
    {"replay", imported},
    {"log", imported},
    {"gdscript", [](Bytes bytes) { feed_game_file("res://a.gd", bytes); }},
    {"scene", [](Bytes bytes) { feed_game_file("res://a.tscn", bytes); }},
};

}  // namespace

bool feed_parser(const std::string& name, std::string_view bytes) {
  try {
    kParsers.at(name)(bytes);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace gdparity::test
