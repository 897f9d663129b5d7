#pragma once

#include "formats/project.hpp"
#include "runner/session.hpp"

namespace gdparity::runner {

/// The command that starts a port's driver.
struct Port {
  std::string command;
  fs::path folder;
  Seconds timeout{10};
  /// Variables beside those that it inherits.
  std::map<std::string, std::string> environment = {};

  std::unique_ptr<Session> session() const;
};

/// `given` runs in the current folder; without it, the project's own runs in the project's.
Port find_port(const Project& project, const std::string& given);

/// Runs the project's "build", unless a port is `given`. A failure throws, with the build's output.
void build_port(const Project& project, const std::string& given);

/// Starts the driver. A command that the shell cannot run throws; any other failure is returned.
std::optional<Failure> start_port(Session& session, const Port& port);

/// Adds a warning, once, if the port's library follows another version than this engine.
void compare_versions(const Session& port, const std::string& engine,
                      std::vector<std::string>& warnings);

/// Fills in what a run says of the project, the lock and the port, and the time.
void describe_run(const Project& project, const Port& port, const Session& session,
                  Provenance& provenance);

}  // namespace gdparity::runner
