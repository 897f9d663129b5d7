#include "runner/game_copy.hpp"

#include <fmt/core.h>

#include <sstream>

#include "formats/path.hpp"
#include "formats/sha256.hpp"
#include "formats/sources.hpp"
#include "runner/progress.hpp"

namespace gdparity {
namespace {

using Files = std::map<std::string, fs::path>;

constexpr Seconds kLongestImport{3600};

/// A game that makes warnings errors would refuse our driver; one that is quiet would hide errors.
constexpr std::string_view kOverrides = R"(
[debug]
gdscript/warnings/enable=false
file_logging/enable_file_logging.pc=false
[application]
run/disable_stderr=false
)";

fs::path cache_folder() {
  for (const char* variable : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder != '\0') {
      return fs::absolute(folder) / "gdparity";
    }
  }
  const char* home = std::getenv("HOME");
  return (home != nullptr ? fs::path(home) / ".cache" : fs::temp_directory_path()) / "gdparity";
}

bool is_written_by_import(const fs::path& name) {
  return name.extension() == ".import" || name.extension() == ".uid" ||
         name.extension() == ".translation";
}

/// What an import depends on, and whether the game needs one at all.
struct ImportKey {
  std::string text;
  bool is_needed = false;

  void add(const std::string& name, const fs::path& file) {
    constexpr std::string_view kNeverImported = " .gd .godot .json .txt .md .cfg .uid .tres .tscn ";
    const std::string extension = lower_case(file.extension().string());
    if (extension == ".gd" || extension == ".godot" || extension == ".tres" ||
        extension == ".tscn") {
      add_declarations(name, read_plain_text(file));
    } else if (kNeverImported.find(' ' + extension + ' ') == std::string::npos ||
               extension == ".uid") {
      text += fmt::format("{} {} {}\n", name, fs::file_size(file),
                          fs::last_write_time(file).time_since_epoch().count());
      is_needed = is_needed || extension != ".uid";
    }
  }

  /// Editing a function's body needs no import; a class's name, base or UID does.
  void add_declarations(const std::string& name, const std::string& script) {
    // Nothing in the game refers to an adapter, unless it has a global name.
    if (name.starts_with(std::string(kAdaptersFolder) + '/') && name.ends_with(".gd") &&
        script.find("class_name ") == std::string::npos) {
      return;
    }
    text += name + '\n';
    std::istringstream lines(script);
    for (std::string line; std::getline(lines, line);) {
      const bool needs_import =
          line.find("class_name ") != std::string::npos || line.find("uid://") != std::string::npos;
      is_needed = is_needed || needs_import;
      if (needs_import || line.starts_with("extends ") || line.starts_with("@abstract")) {
        text += line + '\n';
      }
    }
  }
};

bool is_current(const fs::path& source, const fs::path& copy) {
  if (!fs::exists(copy) || fs::last_write_time(source) != fs::last_write_time(copy) ||
      fs::file_size(source) != fs::file_size(copy)) {
    return false;
  }
  // Times can be too coarse to show an edit, so small files are read.
  return fs::file_size(source) > 1 << 18 || read_plain_text(source) == read_plain_text(copy);
}

/// Takes out what the game no longer has, and whatever it wrote there in an earlier run.
void remove_strangers(const Files& files, const fs::path& folder, bool keep_imported) {
  std::vector<fs::path> strangers;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != end(entry); ++entry) {
    const fs::path name = entry->path().lexically_relative(folder);
    if (name == ".godot") {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory() && !files.contains(name.generic_string()) &&
               !(keep_imported && is_written_by_import(name))) {
      strangers.push_back(entry->path());
    }
  }
  for (const fs::path& stranger : strangers) {
    fs::remove(stranger);
  }
}

void copy_files(const Files& files, const fs::path& folder, bool keep_imported) {
  fs::create_directories(folder);
  remove_strangers(files, folder, keep_imported);
  for (const auto& [name, source] : files) {
    const fs::path copy = folder / name;
    if (!(keep_imported && is_written_by_import(name)) && !is_current(source, copy)) {
      fs::remove_all(copy);
      fs::create_directories(copy.parent_path());
      fs::copy_file(source, copy);
      fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
      fs::last_write_time(copy, fs::last_write_time(source));
    }
  }
}

void import_game(const Godot& godot, const Game& game, const fs::path& folder) {
  const Progress progress("Godot is importing " + game.folder.string(), 0);
  const ScratchFolder home;
  Process process(
      godot.launch(folder, home.path(), {"--import", "--lsp-port", "0", "--dap-port", "0"}));
  process.close_input();
  // Editor plug-ins often crash an import on its way out, after the work is done.
  if (!process.wait(kLongestImport) ||
      !fs::exists(folder / ".godot" / "global_script_class_cache.cfg")) {
    throw Error(game.place, "Godot could not import the game. It printed: " + process.output(),
                "Check that this Godot's editor opens it.");
  }
}

}  // namespace

GameCopy::GameCopy(const Godot& godot, const Game& game) {
  if (!is_at_hand(game)) {
    throw Error(game.place,
                game.folder.empty() ? "the project names no game"
                                    : game.folder.string() + " holds no project.godot",
                R"(Set "game" to the Godot project's folder.)");
  }
  if (read_plain_text(game.folder / "project.godot").find("config_version=4\n") !=
      std::string::npos) {
    throw Error(game.place, "this is a project of Godot 3, and gdparity records Godot 4",
                "Convert it in Godot 4's editor, or check its printouts with `gdparity compare`.");
  }
  const fs::path copies =
      cache_folder() / "games" / short_digest(fs::canonical(game.folder).string());
  for (int slot = 0; !lock_; ++slot) {
    folder_ = copies / std::to_string(slot);
    lock_ = FileLock::try_to_take(fs::path(folder_) += ".lock");
  }
  const Files files = game_files(game);
  ImportKey key{godot.version};
  for (const auto& [name, file] : files) {
    key.add(name, file);
  }
  const fs::path stamp = folder_ / ".godot" / "gdparity-import";
  const bool is_imported = fs::exists(stamp) && read_file(stamp) == sha256(key.text);
  if (!is_imported) {
    fs::remove(stamp);
    fs::remove(folder_ / ".godot" / "global_script_class_cache.cfg");
  }
  copy_files(files, folder_, is_imported);
  if (!is_imported && key.is_needed) {
    import_game(godot, game, folder_);
    copy_files(files, folder_, true);
  }
  write_file(stamp, sha256(key.text));
  const auto own = files.find("override.cfg");
  write_file(folder_ / "override.cfg",
             (own != files.end() ? read_plain_text(own->second) : "") + std::string(kOverrides));
}

}  // namespace gdparity
