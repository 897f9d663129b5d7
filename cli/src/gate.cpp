#include "commands/gate_edits.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

/// What every edit of the gate takes and does.
struct Edit : commands::GateEdit {
  /// Without `names_help`, it takes no list of names to add or remove.
  Edit(Command& command, const std::string& names_help) {
    add_project_option(command, file);
    command.option("--reason TEXT", reason, "Why; every report shows it");
    if (!names_help.empty()) {
      command.option("NAME", names, names_help);
      command.option("--remove", remove, "Take these names off the list");
    }
  }

  int make(Command& command, commands::EditLog (*edit)(const Project&, const GateEdit&)) {
    command.parse();
    const commands::EditLog log = edit(read_project(file), *this);
    for (const std::string& line : log) {
      print(printable(line) + '\n');
    }
    print(log.empty() ? "Nothing changed.\n" : "");
    return 0;
  }

  fs::path file;
};

int gate_exclude(Command& command) {
  return Edit(command, "Names or globs; table.NAME for one constant")
      .make(command, commands::edit_excluded);
}

int gate_fork(Command& command) {
  Edit edit(command, "Names, stages or globs; those that match Godot are left alone");
  add_port_option(command, edit.port);
  return edit.make(command, commands::edit_forks);
}

int gate_adopt(Command& command) {
  Edit edit(command, "JSON files or folders; with --remove, names or globs");
  command.option("--simulation NAME", edit.simulation,
                 "Whose scenarios they are, if there are several");
  command.option("--stage NAME", edit.stage, "Their stage (default: the simulation's)");
  command.option("--map FIELD=PATH", edit.mapping.fields,
                 "Where a field is: vectors, name, seed, start, ticks, commands, tick, do, hash, "
                 "state, events, event_tick");
  command.option("--first-tick N", edit.mapping.first_tick,
                 "Their first tick's number (default: 1)");
  command.option("--some-events", edit.mapping.some_events, "They list only some of the events");
  command.option("--hex-hash", edit.mapping.hex_hash, "Their hash is an int in hexadecimal text");
  return edit.make(command, commands::edit_adopted);
}

int gate_known(Command& command) {
  Edit edit(command, "");
  command.option("[NAME]", edit.names, "With --add: names or globs (default: all that fails)");
  command.option("--add", edit.add, "Add what fails now");
  add_port_option(command, edit.port);
  return edit.make(command, commands::edit_known);
}

int gate_libm(Command& command) {
  return Edit(command, "Probes or globs").make(command, commands::edit_libm);
}

int gate_few(Command& command) {
  return Edit(command, "Probes or globs").make(command, commands::edit_few);
}

constexpr Subcommand kEdits[] = {
    {"exclude", "Leave something out, with a reason",
     "gdparity gate exclude 'ui.*' --reason 'drawn by the client'", gate_exclude},
    {"fork", "Record a rule that the port changes on purpose, from the port",
     "gdparity gate fork 'loot-*' --reason 'the server drops less gold'", gate_fork},
    {"adopt", "Take in a team's own JSON scenarios",
     "gdparity gate adopt old/ --map hash=expected.finalHash --reason 'from the old test suite'",
     gate_adopt},
    {"known", "Tighten the known failures, or add to them",
     "gdparity gate known --add 'skills.*' --reason 'not ported yet'", gate_known},
    {"libm", "Accept a probe's cases that differ by the C library",
     "gdparity gate libm 'aim.*' --reason 'the server runs on musl'", gate_libm},
    {"few", "Accept a probe that errors leave with few cases",
     "gdparity gate few shop.buy --reason 'most orders are invalid'", gate_few},
};

}  // namespace

int run_gate(Command& command) { return command.choose(kEdits); }

}  // namespace gdparity::cli
