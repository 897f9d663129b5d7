#include "runner/game_scripts.hpp"

namespace gdparity::runner {

std::unique_ptr<gdscript::Game> read_scripts(const GameFiles& files) {
  gdscript::Texts texts;
  for (const auto& [name, file] : files) {
    const std::string path = "res://" + name;
    if (gdscript::Game::needs_text(path)) {
      texts[path] = read_plain_text(file);
    } else if (gdscript::Game::is_foreign_code(path)) {
      texts[path] = "";
    }
  }
  return std::make_unique<gdscript::Game>(std::move(texts));
}

}  // namespace gdparity::runner
