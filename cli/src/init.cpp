#include "commands/init.hpp"

#include <algorithm>
#include <iostream>

#include "base/lists.hpp"
#include "base/progress.hpp"
#include "base/shell.hpp"
#include "formats/value_text.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

constexpr std::size_t kMostListed = 10;

/// A line for each of the commonest.
std::string ranking(const std::map<std::string, std::size_t>& counts) {
  std::vector<std::pair<std::string, std::size_t>> ranked(counts.begin(), counts.end());
  sort_by(ranked, &decltype(ranked)::value_type::second, std::greater());
  std::string text;
  for (const auto& [name, count] : ranked) {
    const char* cure = name == commands::kReasonOfUi ? ": left out unless you give --ui" : "";
    text += fmt::format("  {:>6}  {}{}\n", counted(count), name, cure);
  }
  return text;
}

/// A folder stands for its files.
std::string written(const std::vector<std::string>& files, const fs::path& folder) {
  std::map<fs::path, std::vector<std::string>> by_top;
  for (const std::string& file : files) {
    by_top[*fs::path(file).begin()].push_back(file);
  }
  std::string text = "Wrote:\n";
  for (const auto& [top, within] : by_top) {
    const bool is_one = within.size() == 1;
    text += fmt::format(
        "  {}{}\n",
        printable((folder / (is_one ? fs::path(within[0]) : top / "")).lexically_normal().string()),
        is_one ? "" : " (" + counted(within.size(), "file") + ')');
  }
  return text;
}

std::string summary(const commands::Proposed& result, const fs::path& folder) {
  std::string text;
  const std::vector<std::string>& broken = result.broken_scripts;
  for (std::size_t index = 0; index < std::min(broken.size(), kMostListed); ++index) {
    text +=
        "note: left out until it loads without an error: " + printable(broken[index], 400) + '\n';
  }
  if (broken.size() > kMostListed) {
    text += fmt::format("note: the same holds for {} more\n", counted(broken.size() - kMostListed));
  }
  if (result.scripts_kept > 0) {
    text += fmt::format("note: passed over {} that the project has already\n",
                        counted(result.scripts_kept, "script"));
  }
  text += fmt::format("Godot {} read {}: {} and {} of constants.\n", result.engine,
                      counted(result.scripts, "script"), counted(result.probes, "probe"),
                      counted(result.tables, "table"));
  if (!result.left_out.empty()) {
    text += fmt::format("The other functions, each with its line in {}:\n{}",
                        commands::kLeftOutFile, ranking(result.left_out));
  }
  if (!result.lacking.empty()) {
    text +=
        "Probes that need what the library lacks, as their notes say:\n" + ranking(result.lacking);
  }
  text += written(result.files, folder) + "Next:\n";
  text += folder == "." ? "" : "  cd " + printable(shell_quoted(folder.string())) + '\n';
  return text + (result.probes + result.tables > 0
                     ? "  gdparity record\n  gdparity verify\n"
                     : "  gdparity add GLOB, or write a probe or an adapter by hand\n");
}

bool ask_to_run(const std::vector<std::string>& files) {
  if (!is_terminal(0)) {
    return false;
  }
  std::cerr << fmt::format(
      "The game has {} of native code or C#, such as {}.\nNo guard keeps that code from your files "
      "or the network. Run the game all the same? [y/N] ",
      counted(files.size(), "file"), printable(files.front()));
  std::string answer;
  std::getline(std::cin, answer);
  return equal_in_any_case(trimmed(answer), "y") || equal_in_any_case(trimmed(answer), "yes");
}

/// Declares the options that `init` and `add` share, and parses.
void parse_proposal(Command& command, commands::ProposalOptions& options) {
  bool runs_unguarded = false;
  command.option("--ui", options.takes_ui,
                 "Also try the scripts of Controls, Windows and CanvasLayers");
  command.option("--run-unguarded", runs_unguarded,
                 "Do not ask before running a game with native extensions or C#");
  add_godot_option(command, options.godot);
  command.parse();
  options.may_run_unguarded = [runs_unguarded](const std::vector<std::string>& files) {
    return runs_unguarded || ask_to_run(files);
  };
}

}  // namespace

int run_init(Command& command) {
  commands::ProposalOptions options;
  fs::path game = ".";
  fs::path folder = ".";
  command.option("[GAME]", game,
                 "The folder with project.godot (default: here); it is never changed");
  command.option("--folder FOLDER", folder, "Where to write (default: here)");
  command.option("--only GLOB", options.globs,
                 "Only scripts whose path, folder or name fits; may be repeated");
  command.option("--language NAME", options.language, "The port's: cpp (the default) or csharp");
  parse_proposal(command, options);
  print(summary(commands::init(game, folder, options), folder));
  return 0;
}

int run_add(Command& command) {
  commands::ProposalOptions options;
  fs::path project;
  command.option("GLOB", options.globs, "Scripts, by their path, folder or name");
  add_project_option(command, project);
  parse_proposal(command, options);
  const fs::path folder = fs::is_directory(project) ? project : project.parent_path();
  print(summary(commands::add(project, options), folder.empty() ? "." : folder));
  return 0;
}

}  // namespace gdparity::cli
