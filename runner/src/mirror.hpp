#pragma once

#include <set>

#include "formats/file_digests.hpp"
#include "formats/sources.hpp"
#include "gdscript/game.hpp"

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

/// Keeps a slot's content equal to the game's, but for what Godot's import has made of it.
class Mirror {
 public:
  Mirror(const GameTree& tree, FileDigests& originals, const fs::path& slot, fs::path folder)
      : tree_(tree),
        originals_(originals),
        copies_(slot),
        slot_(slot),
        folder_(std::move(folder)) {}

  /// Takes over what an earlier import made, if that still holds. Else it clears what does not.
  bool adopt_import(const ImportKey& key);
  /// Notes what an import has just made: new files, and import settings that it brought up to date.
  void note_import(const ImportKey& key);
  void update();

 private:
  fs::path copy_of(const std::string& name) const;
  /// The sizes tell apart the line ends that a digest does not.
  bool is_current(const fs::path& source, const fs::path& copy);
  /// All in the slot but Godot's cache.
  std::vector<fs::path> content() const;
  /// Takes out what the game no longer has, and whatever it wrote there in an earlier run.
  void remove_strangers() const;

  const GameTree& tree_;
  FileDigests& originals_;
  FileDigests copies_;
  fs::path slot_;
  fs::path folder_;
  std::set<fs::path> made_;
};

/// How the names of further copies within a slot start.
inline constexpr std::string_view kFurtherCopy = ".gdparity-marked-";
/// Makes such a copy, of links to the first one's files and imports.
void link_tree(const fs::path& from, const fs::path& to);

/// Writes rewritten files into a copy, each as a new file.
void write_rewritten(const gdscript::Texts& texts, const fs::path& folder);

}  // namespace gdparity::runner
