#pragma once

#include "command.hpp"
#include "formats/project.hpp"

// Options that several subcommands share.
namespace gdparity::cli {

inline void add_project_option(Command& command, fs::path& project) {
  command.option("--project FILE", project, "The project (default: gdparity.json)");
}

inline void add_port_option(Command& command, std::string& port) {
  command.option("--port COMMAND", port,
                 "Starts the port's driver, with no build (default: the project's)");
}

inline void add_godot_option(Command& command, std::string& godot) {
  command.option("--godot PATH", godot, "The Godot editor (default: $GODOT, else godot on PATH)");
}

inline void add_filter_option(Command& command, std::vector<std::string>& filters) {
  command.option("--filter GLOB", filters, "Only names or stages that fit; may be repeated");
}

}  // namespace gdparity::cli
