#include <algorithm>

#include "base/lists.hpp"
#include "base/sha256.hpp"
#include "formats/references.hpp"

namespace gdparity::inline formats {
namespace {

constexpr std::string_view kResourceRoot = "res://";

bool lies_in(std::string_view name, const std::string& root) {
  return name == root || name.starts_with(root + '/');
}

bool is_of_game_folder(std::string_view name) {
  return !lies_in(name, "..") && !lies_in(name, std::string(kAdaptersFolder));
}

/// Without the game's folder, only the adapters and the data that are here can be checked.
bool is_checkable_alone(const Game& game, std::string_view name) {
  if (lies_in(name, std::string(kAdaptersFolder))) {
    return fs::exists(game.adapters);
  }
  return !is_of_game_folder(name) && !game.folder.empty() &&
         std::ranges::any_of(game.data, [&](const fs::path& data) {
           return lies_in(name, name_in_game(game, data)) && fs::exists(data);
         });
}

/// A lock of version 1 digests each file as plain text. It can tell a new file from one that it
/// left out only if it lists others of that kind.
Sources sources_of_version_1(const Game& game, GameFiles files, const Sources& locked) {
  std::set<fs::path> kinds = {".gd"};
  for (const auto& [name, digest] : locked) {
    kinds.insert(fs::path(name).extension());
  }
  std::erase_if(files, [&](const auto& named) {
    const std::string& name = named.first;
    return !kinds.contains(fs::path(name).extension()) || name.ends_with("CMakeLists.txt") ||
           name == "export_presets.cfg" || ('/' + name).find("/.") != std::string::npos;
  });
  for (const auto& [name, file] : GameFiles(files)) {
    for (fs::path up = fs::path(name).parent_path(); !up.empty(); up = up.parent_path()) {
      const fs::path folder = game.folder / up;
      const bool is_dotnet = up.filename() == "bin" || up.filename() == "obj";
      if (fs::exists(folder / (is_dotnet ? "../obj/project.assets.json" : "CMakeCache.txt"))) {
        files.erase(name);
      }
    }
  }
  Sources sources = read_sources(game, files);
  for (auto& [name, digest] : sources) {
    digest = short_digest(read_plain_text(files.at(name.substr(kResourceRoot.size()))));
  }
  return sources;
}

std::vector<std::string> differing_sources(const Sources& before, const Sources& now) {
  Sources differing;
  std::ranges::set_symmetric_difference(before, now, std::inserter(differing, differing.end()));
  return list_of<std::string>(differing, &Sources::value_type::first);
}

}  // namespace

Staleness check_staleness(const Game& game, const Lock& lock) {
  Staleness result;
  if (lock.sources.empty()) {
    return result;
  }
  GameFiles files = game_files(game);
  // A game that has lost only its project.godot is here, and has changed.
  const bool has_game = is_at_hand(game) || std::ranges::any_of(files, [&](const auto& named) {
                          return is_of_game_folder(named.first) &&
                                 lock.sources.contains(std::string(kResourceRoot) + named.first);
                        });
  Sources locked = lock.sources;
  if (!has_game) {
    std::erase_if(files, [](const auto& named) { return is_of_game_folder(named.first); });
    std::erase_if(locked, [&](const auto& named) {
      return !named.first.starts_with(kResourceRoot) ||
             !is_checkable_alone(game, named.first.substr(kResourceRoot.size()));
    });
    result.warnings.push_back(
        fmt::format("The game is not at hand, so staleness went unchecked: {}.",
                    game.folder.empty() ? "the project names no game"
                                        : "there is no game at " + game.folder.string()));
  } else if (lock.version < kLockVersion) {
    result.warnings.push_back(
        fmt::format("{} lists only some kinds of the game's files, so a change to the others goes "
                    "unseen. Run `gdparity record`.",
                    (game.references / kLockName).string()));
  }
  result.changed = differing_sources(locked, lock.version < kLockVersion
                                                 ? sources_of_version_1(game, files, lock.sources)
                                                 : read_sources(game, files));
  return result;
}

}  // namespace gdparity::inline formats
