#include <algorithm>

#include <gdscript/analysis.hpp>
#include <gdscript/rewrite.hpp>

#include "parsers.hpp"

namespace gdparity::test {

void feed_game_file(const std::string& path, std::string_view bytes) {
  const gdscript::Game game(gdscript::Texts{{path, std::string(bytes)}});
  if (!game.unreadable().empty()) {
    throw Error(game.unreadable()[0]);
  }
  const gdscript::Analysis analysis(game);
  for (const gdscript::Function& function : game.functions()) {
    analysis.reach(function);
  }
  const auto changed = gdscript::rewrite(game).extract(path);
  if (!changed) {
    return;
  }
  const gdscript::Game again(gdscript::Texts{{path, changed.mapped()}});
  const auto lines_agree = [](const gdscript::Function& a, const gdscript::Function& b) {
    return a.node->line == b.node->line;
  };
  // The guards nest an expression a little deeper, which the deepest cannot bear.
  const bool is_deep = std::any_of(game.classes().begin(), game.classes().end(),
                                   [](const auto& each) { return each.node->height > 50; });
  if (!is_deep && !std::equal(game.functions().begin(), game.functions().end(),
                              again.functions().begin(), again.functions().end(), lines_agree)) {
    throw std::logic_error("the rewritten script cannot be read, or its lines have moved");
  }
}

}  // namespace gdparity::test
