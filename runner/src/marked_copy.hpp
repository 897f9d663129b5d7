#pragma once

#include "base/files.hpp"
#include "gdscript/game.hpp"

namespace gdparity::runner {

/// Writes rewritten files into a copy, each as a new file.
void write_rewritten(const gdscript::Texts& texts, const fs::path& folder);

/// A second copy within a slot, of links to the first one's files and imports, for as long as this
/// object lives.
class MarkedCopy {
 public:
  /// `place` is that of the game within the slot.
  MarkedCopy(const fs::path& slot, const fs::path& place, int number, const gdscript::Texts& texts);
  MarkedCopy(const MarkedCopy&) = delete;
  MarkedCopy& operator=(const MarkedCopy&) = delete;
  ~MarkedCopy();

  const fs::path& folder() const { return folder_; }

 private:
  fs::path root_;
  fs::path folder_;
};

}  // namespace gdparity::runner
