#include "runner/godot.hpp"

#include <cstdio>
#include <iostream>
#include <sstream>

#include "base/text.hpp"

namespace gdparity::runner {
namespace {

constexpr const char* kCure =
    "Name the editor binary of Godot 4.2 or later with --godot PATH or $GODOT.";

std::map<std::string, std::string> redirected_folders(const fs::path& home) {
  std::map<std::string, std::string> environment;
  for (const char* variable : {"HOME", "APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME",
                               "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TMPDIR", "TEMP", "TMP"}) {
    environment[variable] = home.string();
  }
  return environment;
}

/// The last by name of those on PATH that are called as they were downloaded.
std::optional<fs::path> find_download() {
  for (const fs::path& folder : program_folders()) {
    fs::path last;
    std::error_code no_folder;
    for (const fs::path& file : fs::directory_iterator(folder, no_folder)) {
      if (file.filename().string().starts_with("Godot_v4.") && fs::is_regular_file(file) &&
          (file.extension() == ".exe" || file.extension() == ".x86_64")) {
        last = std::max(last, file);
      }
    }
    if (!last.empty()) {
      return find_program(last.string());
    }
  }
  return std::nullopt;
}

/// Godot's `_console.exe` only starts the engine beside it, which can use our pipes itself.
fs::path without_console_wrapper(const fs::path& program) {
  constexpr std::string_view kEnding = "console.exe";
  const std::string name = program.string();
  if (!lower_case(name).ends_with(kEnding)) {
    return program;
  }
  return find_program(name.substr(0, name.size() - kEnding.size() - 1) + ".exe").value_or(program);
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
  if (const std::optional<fs::path> download = name.empty() ? find_download() : std::nullopt) {
    return *download;
  }
  if (fs::is_regular_file(name)) {
    return fs::absolute(name);
  }
  throw Error(name.empty() ? "there is no Godot on PATH" : "there is no Godot at " + name, kCure);
}

constexpr int kFirstRedot = 26;
#ifdef _WIN32
constexpr int kFirstToReadInput = 3;
#else
constexpr int kFirstToReadInput = 2;
#endif

}  // namespace

Godot described_godot(const fs::path& program, const std::string& line) {
  // The numbers and the word after them; the rest names its kind and who built it.
  Godot godot{program,
              line.substr(0, line.find_first_of(".\r", line.find_first_not_of("0123456789.")))};
  const int minor = minor_version(godot.version).value_or(0);
  if (minor < 2) {
    throw Error({program.string()},
                "this is Godot " + godot.version + ", and gdparity records 4.2 and later", kCure);
  }
  if (line.find(".double.") != std::string::npos) {
    refuse_double_precision({program.string()});
  }
  godot.has_dotnet = line.find(".mono.") != std::string::npos;
  godot.has_logger = minor >= 5;
  godot.reads_input = minor >= kFirstToReadInput;
  return godot;
}

std::optional<int> minor_version(const std::string& engine) {
  int major = 0;
  int minor = 0;
  if (std::sscanf(engine.c_str(), "%4d.%4d", &major, &minor) != 2 ||
      (major != 4 && major < kFirstRedot)) {
    return std::nullopt;
  }
  return major == 4 ? minor : 5;
}

void refuse_double_precision(const Place& place) {
  throw Error(place, "this is for double precision, whose vectors and draws have other bits",
              "gdparity ports games that run in Godot's standard build, in single precision.");
}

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
  const fs::path program = without_console_wrapper(locate(given));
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
    Godot godot = described_godot(program, line);
    if (major >= kFirstRedot) {
      std::cerr << "gdparity: this is Redot " << printable(godot.version)
                << ", which is taken as Godot 4.5. `gdparity doctor` lists what differs.\n";
    }
    if (!is_confined) {
      std::cerr << "gdparity: this Godot does not start when it is confined, so only the guards in "
                   "the scripts hold it.\n";
    }
    godot.can_be_confined = is_confined;
    return godot;
  }
  throw Error({program.string()}, "this is not Godot: it gave no version for --version", kCure);
}

}  // namespace gdparity::runner
