#pragma once

#include "compare/files.hpp"

namespace gdparity::foreign {

/// Compares two files or two folders. The path "-" is standard input.
Comparison compare_paths(const fs::path& reference, const fs::path& actual,
                         const compare::CompareOptions& options = {});

}  // namespace gdparity::foreign
