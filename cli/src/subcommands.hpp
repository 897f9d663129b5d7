#pragma once

#include "command.hpp"
#include "formats/project.hpp"

// Each subcommand is declared by the source file of its name.
namespace gdparity::cli {

void add_init(Command tool);
void add_add(Command tool);
void add_record(Command tool);
void add_verify(Command tool);
void add_compare(Command tool);
void add_fuzz(Command tool);
void add_gate(Command tool);
void add_audit(Command tool);
void add_import(Command tool);
void add_addon(Command tool);
void add_show(Command tool);
void add_report(Command tool);
void add_check_driver(Command tool);

// Options that several of them share.

inline const fs::path& add_project_option(Command& command) {
  auto& project = command.keep<fs::path>();
  command.option("--project FILE", project, "The project (default: gdparity.json)");
  return project;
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
