#pragma once

#include "formats/project.hpp"
#include "gdscript/analysis.hpp"

// Why two runs of the original differ.
namespace gdparity::commands {

/// Finds the lines of a game that read the clock or the like.
class UnrepeatableLines {
 public:
  explicit UnrepeatableLines(const Project& project, std::size_t game);

  /// The nearest that the subject can reach, as "res://a.gd:12 uses Time.get_ticks_msec"; or empty.
  std::string of(const Subject& subject, gdscript::Follow follow) const;

 private:
  const Project& project_;
  std::unique_ptr<gdscript::Game> scripts_;
  gdscript::Analysis analysis_;
};

struct SecondRunDifference {
  const Subject* subject = nullptr;
  std::string text;
};

/// One problem for each line that is to blame, and one for all the rest.
std::vector<std::string> explain_differences(const Project& project,
                                             const std::vector<SecondRunDifference>& differences);

}  // namespace gdparity::commands
