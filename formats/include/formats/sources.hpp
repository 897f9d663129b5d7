#pragma once

#include <map>

#include "formats/project.hpp"

// The files of a game, and which of them its rules may depend on.
namespace gdparity {

/// The digest of each file that a recording may depend on, by its res:// path.
using Sources = std::map<std::string, std::string>;

/// Whether the game's folder is there. A port's team need not have it.
bool is_at_hand(const Game& game);

/// Every file that Godot is given, adapters too, by its path within the game.
std::map<std::string, fs::path> game_files(const Game& game);

Sources read_sources(const Game& game);
std::string sources_digest(const Sources& sources);

/// The files that were changed or removed, and new ones of a kind that the game had before.
std::vector<std::string> changed_sources(const Sources& before, const Sources& now);

/// A file's bytes without a byte order mark, and with LF for each CRLF.
std::string read_plain_text(const fs::path& file);

}  // namespace gdparity
