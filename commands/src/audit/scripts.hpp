#pragma once

#include "formats/project.hpp"

namespace gdparity::commands {

/// A word, a string without its quotes, or one other character of GDScript.
struct Token {
  std::string text;
  std::size_t line = 0;
  /// How many brackets stand open before it.
  int depth = 0;
  bool is_string = false;

  bool is(std::string_view code) const { return !is_string && text == code; }
};

struct Script {
  /// From res://.
  std::string path;
  std::vector<Token> tokens;
};

/// The adapter, and all scripts that it can reach by path, scene, class name or autoload.
std::vector<Script> scripts_of(const Game& game, const Simulation& simulation);

}  // namespace gdparity::commands
