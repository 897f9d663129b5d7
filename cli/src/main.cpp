#include "base/console.hpp"
#include "subcommands.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): `run` catches all that a subcommand throws.
int main(int argc, char** argv) {
  using namespace gdparity::cli;
  const gdparity::Console console;
  // In the order of --help.
  const Subcommand subcommands[] = {
      {"init", "Start a project for a Godot game, with a port driver that builds",
       "gdparity init my-game --folder parity --only 'rules/*' --language csharp", run_init},
      {"add", "Add probes and port stubs for more of the game's scripts",
       "gdparity add 'cards/*.gd'", run_add},
      {"capture", "Run the game, and keep inputs of its real calls as cases",
       "gdparity capture --headless -- --play-replay run.json", run_capture},
      {"record", "Run the original in Godot, and write the references and their lock",
       "gdparity record --godot ~/bin/godot", run_record},
      {"verify", "Run the port against the references; needs no Godot",
       "gdparity verify --port build/my-driver --out run.json", run_verify},
      {"explain", "Trace a failing case or tick to its lines, and show both sides' draws",
       "gdparity explain combat.damage --case 9", run_explain},
      {"fuzz", "Send fresh inputs to Godot and the port, and shrink what differs",
       "gdparity fuzz --seconds 600 --out fuzz.json", run_fuzz},
      {"gate", "Edit the gate's lists",
       "gdparity gate exclude 'ui.*' --reason 'drawn by the client'", run_gate},
      {"audit", "Look for nondeterminism, incomplete snapshots, blind hashes and untested rules",
       "gdparity audit --side original --out audit.json", run_audit},
      {"compare", "Compare two dumps, traces, printouts or folders, and say why they differ",
       "gdparity compare godot.csv port.csv --ignore time", run_compare},
      {"import", "Turn a replay into scenarios, or a state log into a trace",
       "gdparity import run.json --out scenarios/run.json", run_import},
      {"addon", "Write the recorder add-on for Godot into a folder",
       "gdparity addon my-game/addons/gdparity_replay", run_addon},
      {"show", "Print any of gdparity's files, or a state log, for a person",
       "gdparity show vectors/fight.jsonl.gz --tick 40", run_show},
      {"report", "Make a report of run files: merge shards, and show history and platforms",
       "gdparity report verify.json fuzz.json audit.json --out report.html", run_report},
      {"doctor", "Check your Godot, and list the library's functions whose bits differ on it",
       "gdparity doctor --godot ~/bin/godot", run_doctor},
      {"check-driver", "Check a driver against the protocol",
       "gdparity check-driver --port 'sh driver.sh'", run_check_driver},
  };
  return Command::run({argv + 1, argv + argc}, subcommands);
}
