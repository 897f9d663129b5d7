#include "subcommands.hpp"

int main(int argc, char** argv) {
  return gdparity::cli::Command::run(argc, argv, [](gdparity::cli::Command tool) {
    // One line for each subcommand, in the order of --help.
    add_init(tool);
    add_add(tool);
    add_record(tool);
    add_verify(tool);
    add_fuzz(tool);
    add_gate(tool);
    add_audit(tool);
    add_compare(tool);
    add_import(tool);
    add_addon(tool);
    add_show(tool);
    add_report(tool);
    add_check_driver(tool);
  });
}
