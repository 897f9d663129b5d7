#pragma once

#include "base/files.hpp"

namespace gdparity::bench {

/// A folder in which a benchmark runs commands as a user does.
class Workspace {
 public:
  fs::path path(const std::string& name) const { return folder_.path() / name; }
  /// Copies a file or folder of the checkout.
  void copy(const std::string& from, const std::string& to) const;
  /// Runs a shell command with the built programs on PATH and $GODOT set. Any other exit code
  /// throws, so that a failure is never timed.
  void run(const std::string& command, int exit_code = 0) const;

 private:
  ScratchFolder folder_;
};

}  // namespace gdparity::bench
