#include "runner/godot.hpp"

#include <cstdio>
#include <iostream>
#include <sstream>

namespace gdparity::runner {
namespace {

constexpr const char* kCure =
    "Name the editor binary of Godot 4.5 or later with --godot PATH or $GODOT.";

std::map<std::string, std::string> redirected_folders(const fs::path& home) {
  std::map<std::string, std::string> environment;
  for (const char* variable : {"HOME", "APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME",
                               "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TMPDIR"}) {
    environment[variable] = home.string();
  }
  return environment;
}

fs::path locate(std::string name) {
  if (const char* variable = std::getenv("GODOT"); name.empty() && variable != nullptr) {
    name = variable;
  }
  const std::vector<std::string> candidates =
      name.empty() ? std::vector<std::string>{"godot", "godot4", "Godot"} : std::vector{name};
  for (const std::string& candidate : candidates) {
    if (const std::optional<fs::path> program = find_program(candidate)) {
      return *program;
    }
  }
  if (fs::is_regular_file(name)) {
    return fs::absolute(name);
  }
  throw Error(name.empty() ? "there is no Godot on PATH" : "there is no Godot at " + name, kCure);
}

}  // namespace

Launch Godot::launch(const fs::path& project, const fs::path& home,
                     const std::vector<std::string>& arguments) const {
  Launch result{{program.string(), "--headless", "--disable-crash-handler", "--path",
                 fs::absolute(project).string()},
                project,
                redirected_folders(home)};
  result.arguments.insert(result.arguments.end(), arguments.begin(), arguments.end());
  if (can_be_confined) {
    result.confined_to = {project, home};
  }
  return result;
}

Godot find_godot(const std::string& given) {
  const fs::path program = locate(given);
  const ScratchFolder home;
  Launch launch{{program.string(), "--version"}, home.path(), redirected_folders(home.path())};
  launch.confined_to = {home.path()};
  std::optional<Process> process(launch);
  bool is_confined = true;
  if (process->wait(Seconds(60)) != 0) {
    launch.confined_to.clear();
    // One that fails either way says nothing against confinement.
    is_confined = process.emplace(launch).wait(Seconds(60)) != 0;
  }
  std::istringstream output(process->output());
  for (std::string line; std::getline(output, line);) {
    int major = 0;
    int minor = 0;
    if (std::sscanf(line.c_str(), "%4d.%4d.", &major, &minor) != 2) {
      continue;
    }
    // The numbers and the word after them; the rest names who built it.
    const std::string version =
        line.substr(0, line.find_first_of(".\r", line.find_first_not_of("0123456789.")));
    if (major != 4 || minor < 5) {
      throw Error({program.string()},
                  fmt::format("this is Godot {}, {}", version,
                              major == 4 ? "which cannot report a script's errors to a driver"
                                         : "and gdparity records Godot 4"),
                  kCure);
    }
    if (!is_confined) {
      std::cerr << "gdparity: this Godot does not start when it is confined, so only the guards in "
                   "the scripts hold it.\n";
    }
    return {program, version, is_confined};
  }
  throw Error({program.string()}, "this is not Godot: it gave no version for --version", kCure);
}

}  // namespace gdparity::runner
