#pragma once

#include "command.hpp"

// Each subcommand is declared by the source file of its name.
namespace gdparity::cli {

void add_init(Command tool);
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

}  // namespace gdparity::cli
