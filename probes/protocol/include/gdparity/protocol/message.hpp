#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gdparity/protocol/value.hpp"

// The messages of docs/protocol.md.
namespace gdparity {

inline constexpr int kProtocolVersion = 1;
/// Answers go to the request file's path with this added.
inline constexpr std::string_view kAnswersSuffix = ".answers";
/// The line after a batch's last answer.
inline constexpr std::string_view kEndOfAnswers = "end";

enum class Operation : std::uint8_t { kHello, kCall, kConstants, kReset, kStep, kRestore, kLibm };

std::string_view name_of(Operation operation);

struct Request {
  std::int64_t id = 0;
  Operation operation = Operation::kHello;
  /// The probe, constant table, simulation or C library function.
  std::string name;
  std::int64_t seed = 0;
  /// A call's arguments, a tick's commands, or alone the start state or the snapshot to restore.
  Array in;
  /// A Dictionary of `self` and of the globals that a call can reach, or null.
  Value state = {};
  /// Whether the answer should list its draws.
  bool lists_draws = false;
};

/// Appends one request line. `in` and `state` are JSON already, so that recorded inputs are not
/// parsed. An empty `state` is left out.
void write_request(std::string& out, std::int64_t id, Operation operation, std::string_view name,
                   std::int64_t seed, std::string_view in, std::string_view state = {},
                   bool lists_draws = false);

/// Reads a line into `request`, whose memory is used again.
void read_request(std::string_view line, Request& request);

/// What a driver answers, and what a reference holds of the original's answer.
struct Answer {
  /// A call's result, a table of constants, or a simulation's snapshot.
  Value out;
  std::optional<std::string> error;
  /// The generator's state: after a call only if it moved, in a simulation always.
  std::optional<std::int64_t> rng;
  /// All of a call's arguments afterwards, if it changed any.
  std::optional<Array> args;
  /// A tick's events.
  std::optional<Array> events;
  /// The game's own state hash.
  std::optional<Value> hash;
  /// The request's `state` afterwards. What it leaves out is unchanged.
  std::optional<Value> state = {};
  /// The signals emitted, in order, each as ["emitter.signal", arguments...].
  std::optional<Array> signals = {};
  /// The `error` only says that this part of the port is not written.
  bool absent = false;
  /// If they were asked for, in order, each as [call, bounds, result, file, line].
  std::optional<Array> draws = {};

  bool operator==(const Answer&) const = default;
};

/// Appends an answer line's start, `{"id":N`.
void write_answer_id(std::string& out, std::int64_t id);
/// Appends the rest of the line, without its end. `out` comes last.
void write_answer_body(std::string& out, const Answer& answer);

/// Reads an answer line, in any spelling, and returns its id.
std::int64_t read_answer(std::string_view line, Answer& answer);

}  // namespace gdparity
