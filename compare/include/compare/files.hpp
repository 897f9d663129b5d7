#pragma once

#include "formats/comparison.hpp"

namespace gdparity {

struct CompareOptions {
  /// "printed", "ulp:N", "abs:X" or "rel:X"; empty for none.
  std::string tolerance;
  /// Globs of paths or columns. What lies under one is ignored with it.
  std::vector<std::string> ignore;
  /// Columns or paths by which the rows of foreign dumps are matched, in any order.
  std::vector<std::string> keys;
  /// "comma" or "point": what 1,500 means where the file does not show it.
  std::string decimal;
};

/// Compares two files or two folders. The path "-" is standard input.
Comparison compare_paths(const fs::path& reference, const fs::path& actual,
                         const CompareOptions& options = {});

}  // namespace gdparity
