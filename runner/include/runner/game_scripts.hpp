#pragma once

#include "formats/sources.hpp"
#include "gdscript/game.hpp"

namespace gdparity::runner {

/// The scripts and scenes of a game and of its adapters, read without Godot.
std::unique_ptr<gdscript::Game> read_scripts(const GameFiles& files);
inline std::unique_ptr<gdscript::Game> read_scripts(const Game& game) {
  return read_scripts(game_files(game));
}

}  // namespace gdparity::runner
