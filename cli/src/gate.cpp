#include "commands/gate_edits.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

commands::GateEdit& add_edit(Command& command,
                             commands::EditLog (*edit)(const Project&, const commands::GateEdit&)) {
  auto& options = command.keep<commands::GateEdit>();
  const fs::path& file = add_project_option(command);
  command.option("--reason TEXT", options.reason, "Why; every report shows it");
  command.on_run([&options, &file, edit] {
    const commands::EditLog log = edit(read_project(file), options);
    for (const std::string& line : log) {
      print(printable(line) + '\n');
    }
    print(log.empty() ? "Nothing changed.\n" : "");
    return 0;
  });
  return options;
}

void add_names(Command& command, commands::GateEdit& options, const std::string& help) {
  command.option("NAME", options.names, help);
  command.option("--remove", options.remove, "Take these names off the list");
}

}  // namespace

void add_gate(Command tool) {
  Command gate = tool.subcommand("gate", "Edit the gate's lists",
                                 "gdparity gate exclude 'ui.*' --reason 'drawn by the client'");

  Command exclude = gate.subcommand("exclude", "Leave something out, with a reason",
                                    "gdparity gate exclude 'ui.*' --reason 'drawn by the client'");
  add_names(exclude, add_edit(exclude, commands::edit_excluded),
            "Names or globs; table.NAME for one constant");

  Command fork =
      gate.subcommand("fork", "Record a rule that the port changes on purpose, from the port",
                      "gdparity gate fork 'loot-*' --reason 'the server drops less gold'");
  commands::GateEdit& forking = add_edit(fork, commands::edit_forks);
  add_names(fork, forking, "Names, stages or globs; those that match Godot are left alone");
  add_port_option(fork, forking.port);

  Command adopt = gate.subcommand(
      "adopt", "Take in a team's own JSON scenarios",
      "gdparity gate adopt old/ --map hash=expected.finalHash --reason 'from the old test suite'");
  commands::GateEdit& adopting = add_edit(adopt, commands::edit_adopted);
  add_names(adopt, adopting, "JSON files or folders; with --remove, names or globs");
  adopt.option("--simulation NAME", adopting.simulation,
               "Whose scenarios they are, if there are several");
  adopt.option("--stage NAME", adopting.stage, "Their stage (default: the simulation's)");
  adopt.option(
      "--map FIELD=PATH", adopting.mapping.fields,
      "Where a field is: vectors, name, seed, start, ticks, commands, tick, do, hash, state, "
      "events, event_tick");
  adopt.option("--first-tick N", adopting.mapping.first_tick,
               "Their first tick's number (default: 1)");
  adopt.option("--some-events", adopting.mapping.some_events, "They list only some of the events");
  adopt.option("--hex-hash", adopting.mapping.hex_hash, "Their hash is an int in hexadecimal text");

  Command known = gate.subcommand("known", "Tighten the known failures, or add to them",
                                  "gdparity gate known --add 'skills.*' --reason 'not ported yet'");
  commands::GateEdit& knowing = add_edit(known, commands::edit_known);
  known.option("[NAME]", knowing.names, "With --add: names or globs (default: all that fails)");
  known.option("--add", knowing.add, "Add what fails now");
  add_port_option(known, knowing.port);

  Command libm = gate.subcommand("libm", "Accept a probe's cases that differ by the C library",
                                 "gdparity gate libm 'aim.*' --reason 'the server runs on musl'");
  add_names(libm, add_edit(libm, commands::edit_libm), "Probes or globs");

  Command few = gate.subcommand("few", "Accept a probe that errors leave with few cases",
                                "gdparity gate few shop.buy --reason 'most orders are invalid'");
  add_names(few, add_edit(few, commands::edit_few), "Probes or globs");
}

}  // namespace gdparity::cli
