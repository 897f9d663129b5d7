#pragma once

#include "formats/coverage.hpp"
#include "formats/reached_marks.hpp"

namespace gdparity::inline formats {

/// Gathers what the cases and scenarios of one game reached.
class MarkTally {
 public:
  explicit MarkTally(FunctionMap map);

  const FunctionMap& map() const { return map_; }
  void add(const MarkSet& marks, Standing standing);
  /// With the source of what is unreached, if the game is at hand.
  Coverage coverage(const Project& project, const Game& game) const;

 private:
  CoveredPlaces places(const MappedFunction& function,
                       const std::vector<MappedFunction::Use>& uses) const;

  FunctionMap map_;
  std::vector<Standing> marks_;
};

}  // namespace gdparity::inline formats
