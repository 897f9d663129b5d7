#pragma once

#include <functional>

#include "base/process.hpp"

namespace gdparity::inline base {

/// What a Process is made of on one system. Its end kills the process and all that that started.
class ChildProcess {
 public:
  /// Throws if it cannot start.
  static std::unique_ptr<ChildProcess> start(const Launch& launch);
  ChildProcess();
  virtual ~ChildProcess();

  virtual void write(std::string text) = 0;
  virtual void close_input() = 0;
  /// Adds what it has printed since the last call, and gives its exit code once it has one.
  virtual std::optional<int> poll(std::string& printed) = 0;
};

/// Runs `spawn` so that the processes that it starts can write only under the folders and /dev, and
/// use TCP only if they have the network, as far as the system lets an ordinary user see to that.
/// Our own stays free.
int spawn_confined(const std::vector<fs::path>& folders, bool has_network,
                   const std::function<int()>& spawn);

/// Ours with these in their place, each as NAME=value.
std::vector<std::string> environment_with(const std::map<std::string, std::string>& variables);

/// One argument as the C runtime of Windows reads it from a command line.
std::string quoted_for_windows(std::string_view argument);

inline Error cannot_start(const Launch& launch, const std::string& reason) {
  return Error("cannot start " + launch.arguments.front() + ": " + reason,
               "Check that it is a program.");
}

}  // namespace gdparity::inline base
