#pragma once

#include <optional>

#include "gdparity/protocol/value.hpp"

namespace gdparity::runner {

/// What a run of the original reports beside its results. Each includes the one before.
enum class Marking : std::uint8_t { kNone, kLines, kComparisons };

/// The closest meeting of two values at one comparison. Only numbers, text and vectors are told.
struct Compared {
  /// In gdscript::Marks::comparisons().
  std::uint32_t comparison = 0;
  Value left;
  /// For a container, an Array of its first 64 keys or elements; for a `match`, of its patterns.
  Value right;
  /// Left minus right, where both are finite numbers.
  std::optional<double> distance;
};

/// What one call or tick ran. After an error, it may also have the marks that share a block with
/// that line.
struct Reached {
  /// In gdscript::Marks::marks(), ascending. For a tick: all since the reset, or none if it added
  /// nothing to those.
  std::vector<std::uint32_t> marks;
  std::vector<Compared> comparisons;
};

}  // namespace gdparity::runner
