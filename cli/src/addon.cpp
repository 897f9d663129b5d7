#include "foreign/import.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_addon(Command tool) {
  Command command = tool.subcommand("addon", "Write the recorder add-on for Godot into a folder",
                                    "gdparity addon my-game/addons/gdparity_replay");
  auto& folder = command.keep<fs::path>();
  command.option("FOLDER", folder, "A folder in the game; no file in it is overwritten");
  command.on_run([&folder] {
    foreign::write_addon(folder);
    print("Add " + printable((folder / "replay.gd").string()) +
          " as an autoload named Replay, and start each match with\n"
          "  var game_seed: int = await Replay.begin(randi())\n"
          "Then run the game with `-- --record-replay FILE` or `-- --play-replay FILE`.\n");
    return 0;
  });
}

}  // namespace gdparity::cli
