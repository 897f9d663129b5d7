#pragma once

#include <istream>

#include "gdparity/protocol/message.hpp"
#include "runner/reached.hpp"

namespace gdparity::runner {

struct Query;

/// The answer that a request should get, if that is known. It is kept as the C++ kit would spell
/// it, so that a reply of the same bytes need not be parsed.
class Expectation {
 public:
  void set(const Answer& answer);
  /// The same, without copying the result into the answer.
  void set(const Answer& answer, const Value& out);
  void clear() { spelled_.clear(); }

  bool is_set() const { return !spelled_.empty(); }
  Answer answer() const;
  std::size_t bytes() const { return spelled_.size(); }

  /// As one line of a scratch file.
  friend std::ostream& operator<<(std::ostream& out, const Expectation& expected) {
    return out << expected.spelled_ << '\n';
  }
  friend std::istream& operator>>(std::istream& in, Expectation& expected) {
    return std::getline(in, expected.spelled_);
  }

 private:
  friend class Reply;
  friend bool set_recorded_call(Query& query, std::string_view line);

  std::string spelled_;
};

/// A request, and what its sender needs when the answer comes.
struct Query {
  Operation operation = Operation::kCall;
  std::string name;
  std::int64_t seed = 0;
  /// The inputs as a JSON array.
  std::string in = "[]";
  /// `self` and the globals as a JSON object; empty if there are none.
  std::string state;

  // These two are never sent.
  std::int64_t number = 0;
  Expectation expected;

  /// Asks a port for its draws.
  bool lists_draws = false;
};

/// One message in a file of answers.
struct Frame {
  /// Nothing for the mark at the end.
  std::optional<std::int64_t> id;
  /// How many bytes it takes up.
  std::size_t size = 0;
  /// The end mark of a driver that has leaked so much that it should be started anew.
  bool needs_restart = false;
};

/// How requests and answers are spelled for one kind of driver.
struct Wire {
  void (*write)(std::string& out, std::int64_t id, const Query& query);
  /// The frame at the start of `bytes`, or nothing until it is whole. Garbage throws.
  std::optional<Frame> (*frame)(std::string_view bytes);
  Answer (*decode)(std::string_view frame);
  Reached (*reached)(std::string_view frame) = nullptr;
};

/// The JSON Lines of docs/protocol.md.
extern const Wire kPortWire;
/// Godot's own binary encoding, which keeps every bit and costs GDScript nothing to read.
extern const Wire kGodotWire;

}  // namespace gdparity::runner
