#pragma once

#include "formats/lock.hpp"

namespace gdparity::commands {

/// A declared subject or an adopted scenario, with what the lock says of it.
struct Reference {
  std::string name;
  std::string stage;
  Unit unit = Unit::kScenarios;
  const Game* game = nullptr;
  /// Null for an adopted scenario.
  const Subject* subject = nullptr;
  /// What Godot did; null if it has not been recorded.
  const LockEntry* recorded = nullptr;
  /// Its fork, or the adopted scenario itself.
  const LockEntry* own = nullptr;
  /// The game's sources have changed since it was recorded.
  bool is_outdated = false;

  /// The copy that the port is judged against.
  const LockEntry& entry() const { return own != nullptr ? *own : *recorded; }
  fs::path file() const { return game->references / entry().file; }
  /// Why its files cannot be relied on, as a sentence with the cure. It reads them.
  std::optional<std::string> flaw() const;
};

/// All that a project holds, in a fixed order.
class Inventory {
 public:
  explicit Inventory(const Project& project);
  Inventory(const Inventory&) = delete;
  Inventory& operator=(const Inventory&) = delete;

  std::vector<Reference> references;
  /// What breaks the gate for the project as a whole.
  std::vector<std::string> problems;
  /// What could not be checked for staleness.
  std::vector<std::string> warnings;

 private:
  void add_game(const Project& project, std::size_t game);

  std::vector<Lock> locks_;
};

}  // namespace gdparity::commands
