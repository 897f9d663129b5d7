#pragma once

#include "formats/file_digests.hpp"
#include "formats/sources.hpp"

namespace gdparity::runner {

/// Digests of what Godot's import of a game depends on.
struct ImportKey {
  /// What Godot may not notice by itself. A change voids all that was imported.
  std::string whole;
  /// Classes, UIDs and self-contained media, which Godot imports again one by one.
  std::string parts;
  /// Whether the game needs an import at all.
  bool is_needed = false;
};

ImportKey import_key(const std::string& engine, const GameFiles& files, FileDigests& digests);

}  // namespace gdparity::runner
