#pragma once

#include <functional>

#include <gdscript/game.hpp>

namespace gdparity::gdscript {

/// Where the copy holds what rewritten scripts call. Godot's import skips a hidden folder.
inline constexpr std::string_view kGuardScript = "res://.gdparity/guard/guard.gd";
/// The environment variable that tells the guards the absolute path of the real game.
inline constexpr std::string_view kGameFolderVariable = "GDPARITY_GAME_FOLDER";
/// The one that lists what the game may do all the same, with commas: "quit", "network".
inline constexpr std::string_view kAllowVariable = "GDPARITY_ALLOW";

/// As a rewritten script names a member of one of ours. No constant holds that script, since a
/// subclass could not declare it again.
std::string preloaded(std::string_view name, std::string_view script = kGuardScript);

/// Changes to one script that keep every line's number, so no text given here has a line end.
class Edits {
 public:
  /// Puts text around a node. Wraps nest as their nodes do; on one node, the later is outside.
  /// `wrap(statement, "mark(); ")` runs something before any statement of a block.
  void wrap(const Node& node, std::string before, std::string after = {});
  /// Runs these statements, which end in "; ", before any of a block's own.
  void put_first(const Node& block, const std::string& statements);
  /// Replaces bytes that hold no other edit. Their line ends are kept, before `text`, so bytes that
  /// have any must come to stand between brackets.
  void replace(std::uint32_t begin, std::uint32_t end, std::string text);

  bool empty() const { return edits_.empty(); }
  std::string apply(std::string_view text) const;

 private:
  struct Edit {
    std::uint32_t begin;
    std::uint32_t end;
    std::int64_t order;
    std::string text;
  };

  std::vector<Edit> edits_;
};

/// Whether a node may have a method of this name that the guards watch, or that calls any by name.
bool may_leave_by(std::string_view method);
/// Whether a body has a method of this name whose calls show in `applied_forces`.
bool is_force(std::string_view method);

/// Whether an engine's method of this name acts after the call that uses it, as a Tween does.
bool acts_later(std::string_view method);

/// Adds edits of its own to a script, such as marks or taps.
using Pass = std::function<void(const Script&, Edits&)>;

/// The files to write over a fresh copy of the game: each script, scene and resource that changes,
/// and the guards' own scripts. A script that could not be read stays as it is.
///
/// Calls that leave the game are checked when they happen. The n-th `RandomNumberGenerator.new()`,
/// `randomize()` or `generator.randomize()` since `begin(case_seed)` gets the seed
/// `case_seed + n * 0x9E3779B97F4A7C15`, in 64 bits. Until the first `begin`, the case's seed is 0.
Texts rewrite(const Game& game, const std::vector<Pass>& passes = {});

}  // namespace gdparity::gdscript
