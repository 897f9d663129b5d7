#include "verify/inventory.hpp"

#include <algorithm>
#include <set>

#include "formats/references.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kMostNamed = 5;

/// Files that look like references, and that the lock does not list.
std::vector<std::string> unlisted_files(const fs::path& folder, const Lock& lock) {
  std::set<std::string> listed;
  for (const auto& [key, entry] : lock.entries) {
    listed.insert(entry.file);
  }
  std::vector<std::string> unlisted;
  for (const std::string subfolder : {"", "forks/", "adopted/"}) {
    std::error_code no_such_folder;
    for (const fs::path& file : fs::directory_iterator(folder / subfolder, no_such_folder)) {
      const std::string name = subfolder + file.filename().string();
      const bool is_like_ours = name.ends_with(".jsonl") || name.ends_with(".jsonl.gz") ||
                                (!subfolder.empty() && has_json_name(file));
      if (is_like_ours && !listed.contains(name) && !file.filename().string().starts_with('.')) {
        unlisted.push_back(file.string());
      }
    }
  }
  std::ranges::sort(unlisted);
  return unlisted;
}

}  // namespace

std::optional<std::string> Reference::flaw() const {
  const std::string declaration = subject != nullptr ? subject->declaration : "";
  if (subject != nullptr) {
    if (const auto found = find_flaw(game->references, recorded, declaration)) {
      return fmt::format("\"{}\" {}. Only Godot writes references: run `gdparity record`.", name,
                         *found);
    }
  }
  if (const auto found =
          own != nullptr ? find_flaw(game->references, own, declaration) : std::nullopt) {
    return fmt::format("{} \"{}\" {}. Run `gdparity gate {}` again.",
                       subject != nullptr ? "The fork of" : "The adopted scenario", name, *found,
                       subject != nullptr ? "fork" : "adopt");
  }
  return std::nullopt;
}

Inventory::Inventory(const Project& project) {
  locks_.reserve(project.games.size());
  for (std::size_t game = 0; game < project.games.size(); ++game) {
    add_game(project, game);
  }
}

void Inventory::add_game(const Project& project, std::size_t game_index) {
  const Game& game = project.games[game_index];
  const Lock& lock = locks_.emplace_back(open_references(game.references));
  const Staleness staleness = check_staleness(game, lock);
  const std::vector<std::string>& changed = staleness.changed;
  warnings.insert(warnings.end(), staleness.warnings.begin(), staleness.warnings.end());
  const std::string latest_sources = sources_digest(lock.sources);

  std::set<std::string> declared;
  std::vector<std::string> left_behind;
  std::vector<std::string> unrecorded;
  for (const Subject& subject : project.subjects) {
    if (subject.game == game_index) {
      const LockEntry* recorded = lock.find(subject.name, Origin::kGodot);
      const bool is_older = recorded != nullptr && !lock.is_from(*recorded, latest_sources);
      references.push_back({subject.name, subject.stage, subject.unit(), &game, &subject, recorded,
                            lock.find(subject.name, Origin::kFork),
                            is_older || (recorded != nullptr && !changed.empty())});
      declared.insert(subject.name);
      if (is_older || recorded == nullptr) {
        (is_older ? left_behind : unrecorded).push_back(subject.name);
      }
    }
  }
  std::vector<std::string> undeclared;
  for (const auto& [key, entry] : lock.entries) {
    if (entry.origin == Origin::kAdopted) {
      references.push_back(
          {.name = entry.name, .stage = entry.stage, .game = &game, .own = &entry});
    } else if (!declared.contains(entry.name)) {
      undeclared.push_back(entry.name);
    }
  }

  const auto report = [&](const std::vector<std::string>& names, std::string_view problem,
                          std::string_view cure) {
    if (!names.empty()) {
      problems.push_back(fmt::format("{}: {}. {}", problem, some_of(names, kMostNamed), cure));
    }
  };
  report(unrecorded, "Godot has never recorded", "Run `gdparity record`.");
  report(changed, "The references are stale, because the game changed after `record`",
         R"(Run `gdparity record`, or list a file that no rule reads under "ignore".)");
  report(left_behind, "Some references are stale, recorded from an older game than the rest",
         "Run `gdparity record` without a filter.");
  report(undeclared, "The lock lists references that the project does not declare",
         "Declare them again, or run `gdparity record` to drop them.");
  report(unlisted_files(game.references, lock), "The lock does not list",
         "Only `record` and `gate` add references: take them out of the folder.");
}

}  // namespace gdparity::commands
