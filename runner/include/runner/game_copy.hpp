#pragma once

#include <optional>

#include "runner/copy_slot.hpp"
#include "runner/godot.hpp"

namespace gdparity::runner {

/// A game, with its adapters and data, copied to the user's cache and imported. Godot rewrites what
/// it opens, so it never sees the real folder.
class GameCopy {
 public:
  GameCopy(const Godot& godot, const Game& game);

  const fs::path& folder() const { return folder_; }

 private:
  std::optional<CopySlot> slot_;
  fs::path folder_;
};

}  // namespace gdparity::runner
