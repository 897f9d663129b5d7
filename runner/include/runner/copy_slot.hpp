#pragma once

#include "base/file_lock.hpp"
#include "formats/project.hpp"

namespace gdparity::runner {

/// The name of the cache's folder for a game's copies. It stands for a path of this machine.
std::string copies_name(const Game& game);

/// A folder in the cache for one copy of a game, which nobody else uses while this object lives.
class CopySlot {
 public:
  /// Makes room for `size` bytes: it drops idle copies whose games are gone, and then the least
  /// recently used until the cache is within its bound.
  CopySlot(const Game& game, std::uintmax_t size);
  CopySlot(const CopySlot&) = delete;
  CopySlot& operator=(const CopySlot&) = delete;
  ~CopySlot();

  const fs::path& folder() const { return folder_; }
  /// Counts the copy against the bound at the size that it has now, with its imports.
  void measure() const;

 private:
  void write_note(std::uintmax_t size) const;

  fs::path game_;
  fs::path folder_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace gdparity::runner
