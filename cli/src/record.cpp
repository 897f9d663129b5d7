#include "commands/record.hpp"

#include <iostream>

#include "formats/value_text.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {
namespace {

std::string listed(const std::string& prefix, const std::vector<std::string>& lines) {
  constexpr std::size_t kMostLines = 20;
  std::string text;
  for (std::size_t index = 0; index < std::min(lines.size(), kMostLines); ++index) {
    text += prefix + printable(lines[index], 1500) + '\n';
  }
  return lines.size() > kMostLines ? text + "and " + counted(lines.size() - kMostLines) + " more\n"
                                   : text;
}

std::string sizes_text(const commands::RecordResult& result) {
  return counted(result.sizes[0], "case") + ", " + counted(result.sizes[1], "scenario") + " and " +
         counted(result.sizes[2], "constant");
}

int write_references(const Project& project, const commands::RecordOptions& options) {
  const commands::RecordResult result = commands::record(project, options);
  print(listed("note: ", result.notes));
  if (!result.problems.empty()) {
    std::cerr << listed("gdparity: ", result.problems) << "Nothing was written.\n";
    return 2;
  }
  print("Recorded " + sizes_text(result) + " in Godot " + result.engine + ".\n");
  return 0;
}

int confirm_references(const Project& project, const commands::RecordOptions& options) {
  const commands::RecordResult result = commands::check_references(project, options);
  print(listed("note: ", result.notes) + listed("", result.problems));
  if (!result.problems.empty()) {
    print("different: Godot " + result.engine + " does not confirm " +
          counted(result.problems.size(), "reference") +
          ". If the game changed on purpose, run "
          "`gdparity record`.\n");
    return 1;
  }
  const bool is_partial = !options.filters.empty();
  print((is_partial ? "partial: Godot " : "same: Godot ") + result.engine + " agrees with " +
        sizes_text(result) + ".\n");
  return is_partial ? 3 : 0;
}

}  // namespace

int run_record(Command& command) {
  commands::RecordOptions options;
  bool check = false;
  fs::path file;
  add_project_option(command, file);
  add_godot_option(command, options.godot);
  add_filter_option(command, options.filters);
  command.option("--seed N", options.seed, "The seed for scenarios that have none");
  command.option("--check", check, "Record again and compare; write nothing");
  command.parse();
  return (check ? confirm_references : write_references)(read_project(file), options);
}

}  // namespace gdparity::cli
