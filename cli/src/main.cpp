#include "subcommands.hpp"

int main(int argc, char** argv) {
  return gdparity::Command::run(argc, argv, [](gdparity::Command tool) {
    // One line for each subcommand, in the order of --help.
    gdparity::add_init(tool);
    gdparity::add_record(tool);
    gdparity::add_verify(tool);
    gdparity::add_fuzz(tool);
    gdparity::add_gate(tool);
    gdparity::add_audit(tool);
    gdparity::add_compare(tool);
    gdparity::add_import(tool);
    gdparity::add_addon(tool);
    gdparity::add_show(tool);
    add_report(tool);
    gdparity::add_check_driver(tool);
  });
}
