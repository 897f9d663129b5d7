#pragma once

#include "formats/file_lock.hpp"
#include "formats/project.hpp"
#include "runner/godot.hpp"

namespace gdparity {

/// A game, with its adapters, copied to the user's cache and imported. Godot rewrites what it
/// opens, so it never sees the real folder. Keep one for each game at a time.
class GameCopy {
 public:
  GameCopy(const Godot& godot, const Game& game);

  const fs::path& folder() const { return folder_; }

 private:
  std::unique_ptr<FileLock> lock_;
  fs::path folder_;
};

}  // namespace gdparity
