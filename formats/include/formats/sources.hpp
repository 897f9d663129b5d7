#pragma once

#include <map>

#include "formats/project.hpp"

// The files of a game, and which of them its rules may depend on.
namespace gdparity::inline formats {

/// The digest of each file that a recording may depend on, by its res:// path.
using Sources = std::map<std::string, std::string>;
/// Where each file lies, by its path from the game's folder. Outside data starts with "../".
using GameFiles = std::map<std::string, fs::path>;

/// Whether the game's folder is there. A port's team need not have it.
bool is_at_hand(const Game& game);

/// The path from the game's folder to some data.
std::string name_in_game(const Game& game, const fs::path& data);

struct GameTree {
  GameFiles files;
  std::vector<std::string> folders;
};

/// All that Godot is given, as far as it is at hand: the game, its adapters and its data.
GameTree game_tree(const Game& game);
inline GameFiles game_files(const Game& game) { return game_tree(game).files; }

/// Every one of the files counts, unless the project ignores it or it is of our own format.
Sources read_sources(const Game& game, const GameFiles& files);
std::string sources_digest(const Sources& sources);

/// A file's bytes without a byte order mark, and with LF for each CRLF.
std::string read_plain_text(const fs::path& file);

}  // namespace gdparity::inline formats
