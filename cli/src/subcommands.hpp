#pragma once

#include "command.hpp"
#include "formats/project.hpp"

namespace gdparity::cli {

int run_init(Command& command);
int run_add(Command& command);
int run_capture(Command& command);
int run_record(Command& command);
int run_explain(Command& command);
int run_gate(Command& command);
int run_check_driver(Command& command);
int run_doctor(Command& command);

// In runs.cpp: those that end in a verdict on the port.
int run_verify(Command& command);
int run_fuzz(Command& command);
int run_audit(Command& command);

// In files.cpp: those that need no project.
int run_compare(Command& command);
int run_import(Command& command);
int run_addon(Command& command);
int run_show(Command& command);
int run_report(Command& command);

// Options that several of them share.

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
