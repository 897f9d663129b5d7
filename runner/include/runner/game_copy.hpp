#pragma once

#include <mutex>
#include <optional>

#include "formats/sources.hpp"
#include "gdscript/analysis.hpp"
#include "gdscript/footprints.hpp"
#include "gdscript/marks.hpp"
#include "runner/copy_slot.hpp"
#include "runner/godot.hpp"
#include "runner/reached.hpp"

namespace gdparity::runner {

/// Throws unless it is a game of Godot 4, with its data at hand.
void require_copyable(const Game& game);

/// A game, with its adapters and data, copied to the user's cache and imported. Godot rewrites what
/// it opens, so it never sees the real folder. Its scripts have the guards of docs/guards.md.
class GameCopy {
 public:
  GameCopy(const Godot& godot, const Game& game,
           const std::function<bool(const gdscript::Game&)>& needs_footprints = {});
  ~GameCopy();

  const Godot& godot() const { return godot_; }
  /// A copy with marks is made when it is first asked for.
  const fs::path& folder(Marking marking = Marking::kNone) const;
  const GameFiles& files() const { return files_; }
  /// As they are in the game, before they were rewritten.
  const gdscript::Game& scripts() const { return *scripts_; }
  /// Its resolver is for one thread at a time.
  const gdscript::Analysis& analysis() const;
  const gdscript::Marks& marks() const;
  /// Empty unless they were asked for. Then the functions note that they ran.
  const std::vector<gdscript::Footprint>& footprints() const { return footprints_; }
  /// The folder of one more copy, whose scripts have these passes too, with `files` written over
  /// it. It lasts as long as this object.
  fs::path rewritten_with(const std::vector<gdscript::Pass>& passes, gdscript::Texts files) const;
  /// Runs Godot on one of these copies, with `home` in place of the user's folders.
  Launch launch_in(const fs::path& folder, const fs::path& home,
                   const std::vector<std::string>& arguments) const;

 private:
  std::vector<gdscript::Pass> usual_passes() const;

  std::optional<CopySlot> slot_;
  fs::path folder_;
  Godot godot_;
  fs::path original_;
  GameFiles files_;
  std::unique_ptr<gdscript::Game> scripts_;
  std::vector<gdscript::Footprint> footprints_;
  // These are made when they are first needed, on any thread.
  mutable std::recursive_mutex marking_;
  mutable std::optional<gdscript::Analysis> analysis_;
  mutable std::optional<gdscript::Marks> marks_;
  mutable std::vector<fs::path> further_;
  mutable std::map<Marking, fs::path> marked_;
};

}  // namespace gdparity::runner
