#include "capture/play.hpp"

#include <iostream>
#include <random>

#include "base/lists.hpp"
#include "base/progress.hpp"
#include "capture/lines.hpp"
#include "capture/spool.hpp"
#include "capture/taps.hpp"
#include "formats/value_text.hpp"
#include "formats/variant_bytes.hpp"
#include "runner/original.hpp"

namespace gdparity::commands::capturing {
namespace {

std::vector<std::string> scene_arguments(const std::string& given, const runner::GameCopy& copy) {
  std::string name = fs::path(given).generic_string();
  name.erase(0, name.starts_with("res://") ? sizeof "res://" - 1 : 0);
  if (!copy.files().contains(name)) {
    throw Error({given}, "the game has no such scene",
                "Give its path from the game's folder, such as res://tests/all.tscn.");
  }
  return name.ends_with(".gd") ? std::vector<std::string>{"--script", "res://" + name}
                               : std::vector<std::string>{"res://" + name};
}

std::vector<std::string> arguments_of_play(const CaptureOptions& options,
                                           const runner::GameCopy& copy) {
  std::vector<std::string> arguments;
  // As fast as it goes, unless there may be a peer to keep time with.
  if (options.is_headless && !options.has_network) {
    arguments = {"--fixed-fps", "60"};
  }
  if (options.frames) {
    append(arguments, {"--quit-after", std::to_string(*options.frames)});
  }
  append(arguments, options.engine_arguments);
  if (!options.scene.empty()) {
    append(arguments, scene_arguments(options.scene, copy));
  }
  arguments.emplace_back("--");
  for (const std::string& argument : options.game_arguments) {
    // The game starts in its copy, where a path from here leads nowhere.
    const std::size_t start = argument.starts_with('-') ? argument.find('=') + 1 : 0;
    const std::string value = argument.substr(start);
    std::error_code is_no_path;
    const bool is_ours = !copy.files().contains(value) && fs::is_regular_file(value, is_no_path);
    arguments.push_back(is_ours ? argument.substr(0, start) + fs::absolute(value).generic_string()
                                : argument);
  }
  return arguments;
}

void open_to_player(Launch& launch, const CaptureOptions& options) {
  launch.environment[std::string(gdscript::kAllowVariable)] =
      options.has_network ? "quit,network" : "quit";
  launch.has_network = options.has_network;
  if (!options.is_headless) {
    launch.arguments.erase(std::ranges::find(launch.arguments, "--headless"));
    // X11 looks for its key in the home folder, and the game has another.
    if (const char* home = std::getenv("HOME");
        home != nullptr && std::getenv("XAUTHORITY") == nullptr) {
      launch.environment["XAUTHORITY"] = (fs::path(home) / ".Xauthority").string();
    }
  }
}

/// Tells on standard error what the spool has gained: in one line of a terminal, or in a log.
class GainLine {
 public:
  GainLine(fs::path spool, const ReachedLines& lines)
      : spool_(std::move(spool)), lines_(lines), before_(lines.count_with({})) {}

  void update() {
    if (const std::size_t end = read_spool(spool_, offset_, spooled_); end != offset_) {
      offset_ = end;
      const auto calls = sum_of(spooled_.calls, [](const auto& of) { return of.second.size(); });
      const std::string text = fmt::format(
          "Capturing: {} of {}; {} that no reference reaches", counted(calls, "call"),
          counted(spooled_.calls.size(), "function"),
          counted(lines_.count_with({spooled_.marks.begin(), spooled_.marks.end()}) - before_,
                  "line"));
      if (text != std::exchange(text_, text)) {
        std::cerr << (is_watched_ ? '\r' + text : text + '\n');
      }
    }
  }

  void finish() {
    update();
    std::cerr << (is_watched_ ? "\n" : "");
  }

  Seconds pause() const { return Seconds(is_watched_ ? 0.5 : 5); }
  bool has_run_code() const { return !spooled_.marks.empty(); }

 private:
  fs::path spool_;
  const ReachedLines& lines_;
  std::uint64_t before_;
  bool is_watched_ = is_terminal(2);
  Spooled spooled_;
  std::size_t offset_ = 0;
  std::string text_;
};

}  // namespace

std::string play_game(const runner::Godot& godot, const Project& project,
                      std::size_t first_proposed, const CaptureOptions& options,
                      const fs::path& folder) {
  const runner::Original original(godot, {.games = project.games}, 0);
  const std::vector<std::string> arguments = arguments_of_play(options, original.copy());
  const CaptureTaps taps(original.copy(), project.subjects, first_proposed);
  const ReachedLines lines(project, original.function_map());
  const fs::path home = fs::absolute(folder / "home").lexically_normal();
  fs::remove_all(home);
  Launch launch = original.copy().launch_in(taps.write_copy(), home, arguments);
  open_to_player(launch, options);

  const fs::path spool = fs::absolute(start_spool(folder));
  Dictionary plan = taps.plan();
  // A headless run repeats itself, and a person meets another game each time.
  append(plan, {{"seed", options.is_headless ? 0 : std::int64_t{std::random_device()()}},
                {"spool", spool.generic_string()},
                {"driver_plan", original.plan_file().generic_string()}});
  std::string stored;
  store_variant(stored, plan);
  write_file(home / "capture", stored);
  launch.environment["GDPARITY_CAPTURE"] = (home / "capture").generic_string();
  if (!launch.confined_to.empty()) {
    launch.confined_to.push_back(spool.parent_path());
  }

  std::cerr << "The game is starting. Quit it, or press Ctrl-C, to end the capture.\n";
  GainLine gain(spool, lines);
  std::optional<int> code;
  std::string output;
  try {
    Process game(launch);
    while (!(code = game.wait(gain.pause()))) {
      gain.update();
    }
    output = trimmed(game.output());
  } catch (const Interrupted&) {
    code = 0;
  }
  forget_interruption();
  gain.finish();
  if (code == 0) {
    return {};
  }
  std::string ending =
      fmt::format("the game ended with exit code {}. It printed:\n{}", *code, output);
  if (!gain.has_run_code()) {
    fs::remove(spool);
    throw Error(project.games.front().place, ending + '\n',
                "It ran nothing under test. Without a display give --headless, and without a main "
                "scene --scene.");
  }
  return ending;
}

}  // namespace gdparity::commands::capturing
