#pragma once

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <vector>

#include "base/files.hpp"

namespace gdparity::inline base {

using Seconds = std::chrono::duration<double>;

struct Launch {
  /// The program, by its path or its name on PATH, and its arguments.
  std::vector<std::string> arguments;
  fs::path folder = ".";
  /// Added to our own.
  std::map<std::string, std::string> environment;
  /// On Windows, the arguments are already quoted.
  bool is_verbatim = false;
  /// How many bytes of the end of its output are kept.
  std::size_t output_kept = 4096;
  /// If there are any, it can write nowhere else and use no TCP, where the system offers that.
  std::vector<fs::path> confined_to = {};
  /// Whether it may use TCP all the same.
  bool has_network = false;
  /// Files for its standard input, output and error, where it is not to have our pipes.
  std::array<fs::path, 3> streams = {};
};

/// Runs a command as a person would type it.
Launch shell_launch(const std::string& command, const fs::path& folder);

/// The folders of PATH.
std::vector<fs::path> program_folders();
/// A program's path, or nothing. A bare name is looked for on PATH, and .exe may be left out.
std::optional<fs::path> find_program(const std::string& name);
fs::path own_program();

/// A child process. It is killed with this object, and so is all that it started.
class Process {
 public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Writes to its standard input. That it has ended shows in `exit_code`, not here.
  void write_line(std::string line);
  void close_input();

  /// Nothing while it runs; 128 plus the signal's number if one ended it.
  std::optional<int> exit_code();
  std::optional<int> wait(Seconds limit);

  /// The end of its standard output and error.
  std::string output();
  /// Their start, as long as `output` at most.
  std::string first_output();

 private:
  std::unique_ptr<class ChildProcess> child_;
  std::size_t output_kept_;
  std::string head_;
  std::string tail_;
};

/// Sleeps a little longer the longer the wait has been. After Ctrl-C it throws, so that every
/// process is killed and every draft removed on the way out.
void pause_after(Seconds waited);
void throw_if_interrupted();
/// For work that Ctrl-C ends in good order, and that has more to follow.
void forget_interruption();

/// Not an Error, so that nothing takes it for the failure of one case.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

}  // namespace gdparity::inline base
