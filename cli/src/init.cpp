#include "commands/init.hpp"

#include "base/shell.hpp"
#include "formats/value_text.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

std::string summary(const commands::InitResult& result, const fs::path& folder) {
  std::string text;
  for (const std::string& error : result.broken_scripts) {
    text += "note: left out until it loads without an error: " + printable(error, 400) + '\n';
  }
  text += "Godot " + result.engine + " read " + counted(result.scripts, "script") + ": " +
          counted(result.probes, "probe") + ", " + counted(result.tables, "table") +
          " of constants, and " + counted(result.needing_adapters, "function") +
          " that would need an adapter.\nWrote:\n";
  for (const std::string& file : result.files) {
    text += "  " + printable((folder / file).lexically_normal().string()) + '\n';
  }
  text += "Next:\n";
  text += folder == "." ? "" : "  cd " + printable(shell_quoted(folder.string())) + '\n';
  text += result.probes + result.tables > 0 ? "" : "  (add a probe from adapters/README.md)\n";
  return text + "  gdparity record\n  gdparity verify\n";
}

}  // namespace

void add_init(Command tool) {
  Command command =
      tool.subcommand("init", "Start a project for a Godot game, with a port driver that builds",
                      "gdparity init my-game --folder parity --language csharp");
  auto& options = command.keep<commands::InitOptions>();
  options.game = ".";
  command.option("[GAME]", options.game,
                 "The folder with project.godot (default: here); it is never changed");
  command.option("--folder FOLDER", options.folder, "Where to write (default: here)");
  command.option("--language NAME", options.language, "The port's: cpp (the default) or csharp");
  add_godot_option(command, options.godot);
  command.on_run([&options] {
    print(summary(commands::init(options), options.folder));
    return 0;
  });
}

}  // namespace gdparity::cli
