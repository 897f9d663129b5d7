#include "commands/capture.hpp"

#include "formats/value_text.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

std::string capture_text(const commands::CaptureResult& result) {
  std::string text;
  for (const std::string& note : result.notes) {
    std::string_view rest = note;
    for (const char* lead = "note: "; !rest.empty(); lead = "  ") {
      text += lead + printable(take_line(rest)) + '\n';
    }
  }
  if (!result.dropped.empty()) {
    text += fmt::format("Dropped calls, by function in {}:\n",
                        printable(result.dropped_file.lexically_normal().string()));
  }
  for (const auto& [reason, dropped] : result.dropped) {
    text += fmt::format("  {:>6}  {}, as in {}\n", counted(dropped.count), reason, dropped.example);
  }
  if (result.cases == 0) {
    return text + "No call adds anything, so nothing was written.\n";
  }
  if (!result.new_probes.empty()) {
    text += fmt::format("{}: {}\n", counted(result.new_probes.size(), "new probe"),
                        printable(some_of(result.new_probes, 10)));
  }
  return text + fmt::format(
                    "Captured {} for {}. The references reach {}, and with these {}.\n"
                    "Next: gdparity record\n",
                    counted(result.cases, "case"), counted(result.probes, "probe"),
                    counted(result.lines_before, "line"), counted(result.lines_after));
}

}  // namespace

int run_capture(Command& command) {
  commands::CaptureOptions options;
  fs::path file;
  command.option("[ARGS]", options.game_arguments, "After --, the game's own arguments");
  command.option("--headless", options.is_headless, "With no window, at full speed");
  command.option("--frames N", options.frames,
                 "End after so many frames; 0 only takes in what a killed capture left");
  command.option("--scene S", options.scene,
                 "A scene, or a script that extends SceneTree, in place of the main scene");
  command.option("--network", options.has_network, "Let the game connect and listen");
  command.option("--engine-arg ARG", options.engine_arguments,
                 "One of Godot's own, as in --engine-arg=--fullscreen; may be repeated");
  add_project_option(command, file);
  add_godot_option(command, options.godot);
  command.parse();
  print(capture_text(commands::capture(read_project(file), options)));
  return 0;
}

}  // namespace gdparity::cli
