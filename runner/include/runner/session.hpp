#pragma once

#include "runner/channel.hpp"

namespace gdparity::runner {

/// After this many, the rest of a probe or simulation is not tried.
inline constexpr int kMostErrorsInARow = 10;
/// A runtime, an emulator or a game's autoloads may take this many timeouts to start.
inline constexpr int kStartAllowance = 6;

/// What came back for one request.
class Reply {
 public:
  Reply(const Wire& wire, std::string_view frame) : wire_(&wire), frame_(frame) {}
  explicit Reply(const Failure& failure) : failure_(&failure) {}

  /// Whether a port's bytes alone prove it to be the expected answer. False proves nothing.
  bool is_surely(const Expectation& expected) const;
  /// A failure, or an answer that cannot be read, is an answer with an error.
  Answer answer() const;
  /// Empty unless a marked Godot answered.
  Reached reached() const {
    return wire_ != nullptr && wire_->reached != nullptr ? wire_->reached(frame_) : Reached{};
  }
  /// Null unless the driver crashed, hung or wrote garbage.
  const Failure* failure() const { return failure_; }

 private:
  const Wire* wire_ = nullptr;
  std::string_view frame_;
  const Failure* failure_ = nullptr;
};

/// How to go on after a call.
enum class Next : std::uint8_t {
  kGoOn,
  /// After ten of these in a row, the rest fail without being tried.
  kCountError,
  kStop
};

/// Which call a crash or hang is laid on. Drivers buffer their answers, so finding the culprit
/// takes a second crash or hang.
enum class Blame : std::uint8_t { kCulprit, kFirstUnanswered };

/// A driver that is started when it is needed, and again after each failure. One thread at a time.
class Session {
 public:
  explicit Session(DriverSpec spec) : spec_(std::move(spec)) {}

  /// Fills in the next request and returns true, or returns false at the end. The Query is one
  /// that was used before, so that its memory is used again.
  using Source = std::function<bool(Query&)>;

  /// Starts the driver unless it runs; then `hello` is what it says of itself.
  std::optional<Failure> start();
  const Value& hello() const { return hello_; }
  /// Whether the driver listed the name under "probes", "constants" or "simulations".
  bool offers(std::string_view list, const std::string& name) const;

  Answer ask(Operation operation, const std::string& name, const Array& in = {},
             std::int64_t seed = 0);

  // Commands reach these two through `call_probe` and `play_scenario`.

  /// Sends requests that do not depend on each other, and hands them to `take` in order. A failure
  /// costs one request.
  void call_each(const Source& next, const std::function<Next(const Query&, const Reply&)>& take,
                 Blame blame);

  /// Sends requests that build on each other, such as a reset and its steps, until `take` returns
  /// false or the driver fails. Drivers buffer their answers, so a failure may lie some way past
  /// the last reply, except from the request with index `singly_from` on.
  std::optional<Failure> play(const Source& next,
                              const std::function<bool(const Query&, const Reply&)>& take,
                              std::size_t singly_from = SIZE_MAX);

  void limit_to(std::chrono::steady_clock::time_point last_call) { spec_.last_call = last_call; }

  /// Another driver of the same kind, not yet started.
  std::unique_ptr<Session> sibling() const { return std::make_unique<Session>(spec_); }

  /// Lets the driver end by itself, and says what is wrong with how it did.
  std::optional<Failure> finish();
  /// False before its start, and after a failure.
  bool is_running() const { return channel_ != nullptr; }
  /// Kills the driver, so that the next request meets a new process.
  void stop() { channel_.reset(); }

  /// What Godot has said that objects start as, by how they are made. Probes share most of theirs.
  std::map<std::string, Answer> known_starts;

 private:
  friend class Pipeline;

  DriverSpec spec_;
  std::unique_ptr<Channel> channel_;
  Value hello_;
  std::map<std::string, std::vector<std::string>, std::less<>> offered_;
};

}  // namespace gdparity::runner
