#include "gdparity/protocol/message.hpp"

#include <algorithm>
#include <charconv>

#include "gdparity/protocol/value_json.hpp"

namespace gdparity {
namespace {

constexpr std::string_view kOperations[] = {"hello", "call",    "constants", "reset",
                                            "step",  "restore", "libm"};

Operation operation_named(std::string_view name) {
  const auto* found = std::ranges::find(kOperations, name);
  if (found == std::end(kOperations)) {
    throw Error("unknown operation \"" + std::string(name) + "\"");
  }
  return static_cast<Operation>(found - kOperations);
}

Array read_array(JsonCursor& cursor) { return std::move(read_value(cursor).as_array()); }

}  // namespace

std::string_view name_of(Operation operation) { return kOperations[static_cast<int>(operation)]; }

void write_answer_id(std::string& out, std::int64_t id) {
  char text[32] = "{\"id\":";
  out.append(text, std::to_chars(text + 6, std::end(text), id).ptr - text);
}

void write_request(std::string& out, std::int64_t id, Operation operation, std::string_view name,
                   std::int64_t seed, std::string_view in, std::string_view state,
                   bool lists_draws) {
  write_answer_id(out, id);
  out.append(",\"op\":\"").append(name_of(operation)).push_back('"');
  if (!name.empty()) {
    write_json_string(out.append(",\"name\":"), name);
  }
  if (operation == Operation::kCall || operation == Operation::kReset) {
    write_json_member(out, "seed", seed);
  }
  out.append(lists_draws ? ",\"draws\":true,\"in\":" : ",\"in\":").append(in);
  if (!state.empty()) {
    out.append(",\"state\":").append(state);
  }
  out.append("}\n");
}

void read_request(std::string_view line, Request& request) {
  request.name.clear();
  request.seed = 0;
  request.in.clear();
  request.state = {};
  request.lists_draws = false;
  std::string scratch;
  JsonCursor cursor(line);
  cursor.each_member([&](std::string_view key) {
    if (key == "id") {
      request.id = read_value(cursor).as_int();
    } else if (key == "op") {
      request.operation = operation_named(cursor.string(scratch));
    } else if (key == "name") {
      request.name = cursor.string(scratch);
    } else if (key == "seed") {
      request.seed = read_value(cursor).as_int();
    } else if (key == "in") {
      cursor.each_element([&] { request.in.push_back(read_value(cursor)); });
    } else if (key == "state") {
      request.state = read_value(cursor);
    } else if (key == "draws") {
      request.lists_draws = read_value(cursor).as_bool();
    } else {
      cursor.skip();
    }
  });
  cursor.finish();
}

void write_answer_body(std::string& out, const Answer& answer) {
  if (answer.draws) {
    write_json(out.append(",\"draws\":"), *answer.draws);
  }
  if (answer.error) {
    write_json_string(out.append(",\"error\":"), *answer.error);
    out += answer.absent ? ",\"absent\":true}" : "}";
    return;
  }
  if (answer.events) {
    write_json(out.append(",\"events\":"), *answer.events);
  }
  if (answer.hash) {
    write_json_member(out, "hash", *answer.hash);
  }
  if (answer.rng) {
    write_json_member(out, "rng", *answer.rng);
  }
  if (answer.args) {
    write_json(out.append(",\"args\":"), *answer.args);
  }
  if (answer.state) {
    write_json_member(out, "state", *answer.state);
  }
  if (answer.signals) {
    write_json(out.append(",\"signals\":"), *answer.signals);
  }
  write_json(out.append(",\"out\":"), answer.out);
  out += '}';
}

std::int64_t read_answer(std::string_view line, Answer& answer) {
  answer = {};
  std::optional<std::int64_t> id;
  int results = 0;
  JsonCursor cursor(line);
  cursor.each_member([&](std::string_view key) {
    if (key == "id") {
      id = read_value(cursor).as_int();
    } else if (key == "out") {
      answer.out = read_value(cursor);
      ++results;
    } else if (key == "error") {
      std::string scratch;
      answer.error = cursor.string(scratch);
      ++results;
    } else if (key == "rng") {
      answer.rng = read_value(cursor).as_int();
    } else if (key == "args") {
      answer.args = read_array(cursor);
    } else if (key == "state") {
      answer.state = read_value(cursor);
    } else if (key == "signals") {
      answer.signals = read_array(cursor);
    } else if (key == "draws") {
      // A driver of 0.1.0's protocol was free to use this key for something else.
      if (Value draws = read_value(cursor); draws.is_array()) {
        answer.draws = std::move(draws.as_array());
      }
    } else if (key == "absent") {
      answer.absent = read_value(cursor).as_bool();
    } else if (key == "events") {
      answer.events = read_array(cursor);
    } else if (key == "hash") {
      answer.hash = read_value(cursor);
    } else {
      cursor.skip();
    }
  });
  cursor.finish();
  if (!id || results != 1) {
    throw Error("an answer holds \"id\" and exactly one of \"out\" and \"error\"");
  }
  answer.absent = answer.absent && answer.error;
  return *id;
}

}  // namespace gdparity
