#pragma once

#include "formats/sources.hpp"
#include "runner/godot.hpp"

namespace gdparity::runner {

/// Throws if this engine cannot record the game. Else it returns what may go wrong, which Godot's
/// own errors would not name.
std::vector<std::string> check_game(const Godot& godot, const Game& game, const GameFiles& files);

/// A .NET Godot loads a game's C# from the cache, which the copy otherwise lacks. It throws if
/// that was not built since the scripts changed.
void copy_assemblies(const Godot& godot, const Game& game, const GameFiles& files,
                     const fs::path& copy);

}  // namespace gdparity::runner
