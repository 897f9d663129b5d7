#pragma once

#include <mutex>

#include "formats/project.hpp"
#include "gdscript/analysis.hpp"

namespace gdparity::commands {

/// Works out which functions of the C library a game's code calls. Any thread may ask.
class CFunctions {
 public:
  /// Both must outlive it.
  CFunctions(const Project& project, const gdscript::Analysis& analysis)
      : project_(project), of_game_(analysis) {}

  /// Those that a probe declares or can call, or that a scenario can.
  std::vector<std::string> of(const Subject& subject);
  std::vector<std::string> of(const Simulation& simulation);

 private:
  /// Made when it is first needed, by whoever holds the mutex.
  const gdscript::Analysis& analysis();

  const Project& project_;
  const gdscript::Analysis& of_game_;
  /// The game with a script for each expression, if the project has any.
  std::optional<gdscript::Game> with_expressions_;
  std::optional<gdscript::Analysis> of_expressions_;
  std::mutex mutex_;
  std::map<std::string, std::vector<std::string>> of_simulations_;
};

}  // namespace gdparity::commands
