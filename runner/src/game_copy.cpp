#include "runner/game_copy.hpp"

#include <algorithm>
#include <iostream>
#include <mutex>

#include "base/lists.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "driver_passes.hpp"
#include "game_checks.hpp"
#include "mirror.hpp"
#include "runner/game_scripts.hpp"

namespace gdparity::runner {
namespace {

constexpr Seconds kLongestImport{3600};

/// A game that makes warnings errors would refuse our driver; one that is quiet would hide errors.
/// With no Blender set up, one .blend file would make Godot skip every asset, and exit with 0.
constexpr std::string_view kOverrides = R"(
[debug]
gdscript/warnings/enable=false
file_logging/enable_file_logging={0}
file_logging/enable_file_logging.pc={0}
file_logging/log_path="user://logs/godot.log"
[application]
run/disable_stderr=false
config/use_hidden_project_data_directory=true
config/disable_project_settings_override=false
[filesystem]
import/blender/enabled=false
)";

/// Not in override.cfg alone, which the editor does not read. A game that forbids overrides forbids
/// --script too, so its copy allows them and has none. Before 4.6 that setting does nothing.
void override_settings(const Godot& godot, const GameFiles& files, const fs::path& folder) {
  for (const char* name : {"project.godot", "override.cfg"}) {
    if (const auto own = files.find(name); own != files.end()) {
      write_file(folder / name,
                 read_plain_text(own->second) + fmt::format(kOverrides, !godot.has_logger));
    }
  }
  const std::string settings = read_plain_text(folder / "project.godot");
  if (minor_version(godot.version) >= 6 &&
      settings.find("\nconfig/disable_project_settings_override=true") != std::string::npos) {
    fs::remove(folder / "override.cfg");
    write_file(folder / "project.godot",
               settings + "[application]\nconfig/project_settings_override=\"\"\n");
  }
}

/// Where the game lies within its slot: as many folders deep as its data is above it.
fs::path place_in_slot(const Game& game) {
  std::ptrdiff_t depth = 1;
  for (const fs::path& data : game.data) {
    const fs::path name = name_in_game(game, data);
    depth = std::max(depth, std::count(name.begin(), name.end(), ".."));
  }
  fs::path real = (fs::absolute(game.folder) / "").lexically_normal().parent_path();
  fs::path place;
  for (; depth > 0; --depth, real = real.parent_path()) {
    place = real.filename() / place;
  }
  return place.parent_path();
}

void import_game(const Godot& godot, const Game& game, const fs::path& folder) {
  const Progress progress("Godot is importing " + game.folder.string(), 0);
  const ScratchFolder home;
  if (godot.version == "4.2.stable" || godot.version.starts_with("4.2.1.")) {
    throw Error({godot.program.string()}, "Godot has no --import before 4.2.2",
                "Record with Godot 4.2.2.");
  }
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

void say_once(const std::string& note) {
  static std::mutex mutex;
  static std::set<std::string> said;
  const std::scoped_lock lock(mutex);
  if (said.insert(note).second) {
    std::cerr << "gdparity: " << printable(note) << '\n';
  }
}

}  // namespace

void require_copyable(const Game& game) {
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
  for (const fs::path& data : game.data) {
    if (!fs::exists(data)) {
      throw Error(game.place, data.string() + " does not exist", R"(Correct "data".)");
    }
  }
}

GameCopy::GameCopy(const Godot& godot, const Game& game,
                   const std::function<bool(const gdscript::Game&)>& needs_footprints)
    : godot_(godot) {
  require_copyable(game);
  const GameTree tree = game_tree(game);
  std::ranges::for_each(check_game(godot, game, tree.files), say_once);
  const auto size = sum_of(tree.files, [](const auto& file) { return fs::file_size(file.second); });
  const fs::path slot = slot_.emplace(game, size).folder().lexically_normal();
  folder_ = slot / place_in_slot(game);

  FileDigests digests(game.folder);
  const ImportKey key = import_key(godot.version, tree.files, digests);
  digests.save();
  Mirror mirror(tree, digests, slot, folder_);
  const bool is_imported = mirror.adopt_import(key);
  mirror.update();
  copy_assemblies(godot, game, tree.files, folder_);
  if (!is_imported && key.is_needed) {
    override_settings(godot, tree.files, folder_);
    import_game(godot, game, folder_);
    mirror.note_import(key);
    mirror.update();
  }
  override_settings(godot, tree.files, folder_);
  original_ = fs::canonical(game.folder);
  files_ = tree.files;
  scripts_ = read_scripts(files_);
  for (const Error& error : scripts_->unreadable()) {
    say_once(error.place().text() + ": " + error.problem() +
             ". This script is left as it is, without guards.");
  }
  if (needs_footprints && needs_footprints(*scripts_)) {
    footprints_ = gdscript::footprints_of(*scripts_);
  }
  // The mirror puts the originals back first, so no import depends on a rewrite.
  write_rewritten(gdscript::rewrite(*scripts_, usual_passes()), folder_);
  slot_->measure();
}

GameCopy::~GameCopy() {
  for (const fs::path& root : further_) {
    std::error_code left_for_the_next_mirror;
    fs::remove_all(root, left_for_the_next_mirror);
  }
}

std::vector<gdscript::Pass> GameCopy::usual_passes() const {
  std::vector<gdscript::Pass> passes = driver_passes(*scripts_);
  if (!footprints_.empty()) {
    passes.push_back(gdscript::footprint_pass(*scripts_, footprints_));
  }
  return passes;
}

const gdscript::Analysis& GameCopy::analysis() const {
  const std::scoped_lock lock(marking_);
  return analysis_ ? *analysis_ : analysis_.emplace(*scripts_);
}

const gdscript::Marks& GameCopy::marks() const {
  const std::scoped_lock lock(marking_);
  return marks_ ? *marks_ : marks_.emplace(*scripts_);
}

fs::path GameCopy::rewritten_with(const std::vector<gdscript::Pass>& passes,
                                  gdscript::Texts files) const {
  const std::scoped_lock lock(marking_);
  std::vector<gdscript::Pass> all = usual_passes();
  append(all, passes);
  files.merge(gdscript::rewrite(*scripts_, all));
  const fs::path slot = slot_->folder().lexically_normal();
  link_tree(slot, further_.emplace_back(slot / fmt::format("{}{}", kFurtherCopy, further_.size())));
  fs::path further = further_.back() / folder_.lexically_relative(slot);
  write_rewritten(files, further);
  return further;
}

const fs::path& GameCopy::folder(Marking marking) const {
  if (marking == Marking::kNone) {
    return folder_;
  }
  const std::scoped_lock lock(marking_);
  fs::path& folder = marked_[marking];
  if (folder.empty()) {
    std::vector<gdscript::Pass> passes;
    if (marking == Marking::kComparisons) {
      passes.push_back(marks().comparison_pass());
    }
    passes.push_back(marks().mark_pass());
    folder = rewritten_with(passes, {{std::string(gdscript::kMarksScript), marks().runtime()}});
  }
  return folder;
}

Launch GameCopy::launch_in(const fs::path& folder, const fs::path& home,
                           const std::vector<std::string>& arguments) const {
  Launch result = godot_.launch(folder, home, arguments);
  result.environment[std::string(gdscript::kGameFolderVariable)] = original_.generic_string();
  result.environment[std::string(gdscript::kAllowVariable)] = "";
  return result;
}

}  // namespace gdparity::runner
