#pragma once

#include <deque>
#include <functional>
#include <span>

#include "base/process.hpp"
#include "runner/wire.hpp"

namespace gdparity::runner {

/// How to start one kind of driver.
struct DriverSpec {
  /// "the port" or "Godot", for messages.
  std::string title;
  /// It is given a new, empty folder of its own.
  std::function<Launch(const fs::path& scratch)> launch;
  const Wire* wire = nullptr;
  /// How long it may be silent.
  Seconds timeout{10};
  /// What the names of request files end in.
  std::string file_ending = ".requests";
  /// If not, it waits for each file of requests to appear, named by its first id.
  bool reads_input = true;
  /// Waiting for it past this moment throws OutOfTime.
  std::chrono::steady_clock::time_point last_call = std::chrono::steady_clock::time_point::max();
};

/// No Error, since the driver is not to blame.
struct OutOfTime : std::exception {};

/// A crash, a hang or garbage.
struct Failure {
  /// The same on every run, so that it can be recorded.
  std::string what;
  /// The driver's last words.
  std::string output;
  std::optional<int> exit_code;

  std::string text() const;
};

/// One running driver: batches of requests go in, and come back in order.
class Channel {
 public:
  explicit Channel(const DriverSpec& spec);

  void send(std::span<const Query> queries);

  struct Answers {
    /// Valid until the next call. After a failure, only those that can be trusted.
    std::vector<std::string_view> frames;
    std::size_t bytes = 0;
    std::optional<Failure> failure;
  };
  /// Waits for the oldest batch. After a failure the channel is of no more use.
  const Answers& receive(Seconds timeout);

  /// Ends the driver's input, and says what is wrong with how it then exits.
  std::optional<Failure> finish();

  bool needs_restart() const { return needs_restart_; }

 private:
  struct Batch {
    fs::path file;
    std::int64_t first_id = 0;
    std::size_t size = 0;
  };

  /// Throws unless the answers come, numbered in order, and then the end mark.
  void wait_for(const Batch& batch, Seconds timeout);
  bool read_more(const fs::path& file);
  bool split_frames(const Batch& batch);
  Failure failure(const std::string& what);

  const DriverSpec& spec_;
  ScratchFolder scratch_;
  Process process_;
  std::deque<Batch> batches_;
  std::int64_t next_id_ = 1;
  std::string requests_;
  std::string bytes_;
  /// Where each whole frame in `bytes_` ends.
  std::vector<std::size_t> ends_;
  Answers answers_;
  bool needs_restart_ = false;
};

}  // namespace gdparity::runner
