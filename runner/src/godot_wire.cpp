#include <cmath>
#include <cstring>

#include "formats/variant_bytes.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "object_list.hpp"
#include "runner/wire.hpp"

// The other end is probes/godot/driver/server.gd. A request is a stored Array of [id, operation,
// name, seed, in, graph of objects]. An answer is its id in 64 bits, then a stored Array of [error,
// out, rng, args, events, hash, absent, state, signals]; the end mark is an id of -1, or -2 to ask
// for a restart. A table's events are what it could not carry. An error's `out` is true if
// "process" is its cure, and the cure's text if it refuses a whole recording.
namespace gdparity::runner {
namespace {

constexpr std::size_t kIdSize = 8;
constexpr std::size_t kHeadSize = kIdSize + 4;
/// In an answer's size: it starts with a size and what probes/godot/guard/marks.gd reached.
constexpr std::uint32_t kHasMarks = 1U << 31;

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
  std::uint32_t word = 0;
  bytes.copy(reinterpret_cast<char*>(&word), sizeof word, at);
  return word;
}

std::size_t answer_start(std::string_view frame) {
  const bool has_marks = (word_at(frame, kIdSize) & kHasMarks) != 0;
  return kHeadSize + (has_marks ? std::size_t{4} + word_at(frame, kHeadSize) : 0);
}

Reached godot_reached(std::string_view frame) {
  Reached reached;
  const std::size_t end = answer_start(frame);
  std::size_t at = kHeadSize + 4;
  if (at >= end) {
    return reached;
  }
  reached.marks.resize(word_at(frame, at));
  for (std::uint32_t& mark : reached.marks) {
    mark = word_at(frame, at += 4);
  }
  if ((at += 4) < end) {
    Value met = read_variant(frame.substr(at, end - at));
    for (auto& [comparison, meeting] : met.as_dictionary()) {
      Array& parts = meeting.as_array();
      const double gap = parts[0].as_float();
      reached.comparisons.push_back({static_cast<std::uint32_t>(comparison.as_int()),
                                     std::move(parts[1]), std::move(parts[2]),
                                     std::isfinite(gap) ? std::optional(gap) : std::nullopt});
    }
  }
  return reached;
}

/// Null where the request holds no object.
Value graph_of(const Query& query, const Array& in) {
  if (query.state.empty() && query.in.find("\"@class\"") == std::string::npos) {
    return {};
  }
  if (query.operation == Operation::kRestore) {
    return list_objects({}, {{"out", in.front()}});
  }
  return list_objects(
      in, query.state.empty() ? Dictionary{} : std::move(parse_value(query.state).as_dictionary()));
}

void write_godot_request(std::string& out, std::int64_t id, const Query& query) {
  Array request(6);
  request[0] = id;
  request[1] = static_cast<int>(query.operation);
  request[2] = query.name;
  request[3] = query.seed;
  request[4] = parse_value(query.in);
  request[5] = graph_of(query, request[4].as_array());
  store_variant(out, std::move(request));
}

std::optional<Frame> godot_frame(std::string_view bytes) {
  std::int64_t id = 0;
  if (bytes.size() < kIdSize) {
    return std::nullopt;
  }
  std::memcpy(&id, bytes.data(), kIdSize);
  if (id < 0) {
    return Frame{std::nullopt, kIdSize, id == -2};
  }
  if (bytes.size() < kHeadSize) {
    return std::nullopt;
  }
  const std::uint32_t size = word_at(bytes, kIdSize) & ~kHasMarks;
  return bytes.size() < kHeadSize + size ? std::nullopt
                                         : std::optional(Frame{id, kHeadSize + size});
}

Answer decode_godot_answer(std::string_view bytes) {
  Array fields = std::move(read_variant(bytes.substr(answer_start(bytes))).as_array());
  fields.resize(9);
  if (!fields[0].is_null()) {
    return {
        .out = std::move(fields[1]), .error = fields[0].as_text(), .absent = !fields[6].is_null()};
  }
  Answer answer{std::move(fields[1])};
  if (!fields[2].is_null()) {
    answer.rng = fields[2].as_int();
  }
  if (!fields[3].is_null()) {
    answer.args = std::move(fields[3].as_array());
  }
  if (!fields[4].is_null()) {
    answer.events = std::move(fields[4].as_array());
  }
  if (!fields[5].is_null()) {
    answer.hash = std::move(fields[5]);
  }
  if (fields[7].is_dictionary() && !fields[7].as_dictionary().empty()) {
    answer.state = std::move(fields[7]);
  }
  if (fields[8].is_array() && !fields[8].as_array().empty()) {
    answer.signals = std::move(fields[8].as_array());
  }
  return answer;
}

}  // namespace

const Wire kGodotWire{write_godot_request, godot_frame, decode_godot_answer, godot_reached};

}  // namespace gdparity::runner
