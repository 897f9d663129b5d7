#pragma once

#include "formats/project.hpp"
#include "gdscript/analysis.hpp"

namespace gdparity::commands {

/// A simulation's adapter, and all scripts that it can reach by path, scene, class or autoload.
class ReachedScripts {
 public:
  ReachedScripts(const Game& game, const Simulation& simulation);

  /// By path.
  const std::vector<const gdscript::Script*>& scripts() const { return scripts_; }
  const gdscript::Resolver& resolver() const { return analysis_.resolver(); }

 private:
  std::unique_ptr<gdscript::Game> game_;
  gdscript::Analysis analysis_;
  std::vector<const gdscript::Script*> scripts_;
};

}  // namespace gdparity::commands
