#pragma once

#include "compare/files.hpp"

namespace gdparity::foreign {

/// Compares two files or two folders. The path "-" is standard input.
Comparison compare_paths(const fs::path& reference, const fs::path& actual,
                         const compare::CompareOptions& options = {});

/// With the option `last`, each file is opened once more by its name.
FileComparison compare_foreign(InputFile first, InputFile second,
                               const compare::Leniency& leniency);

/// Tells the kind of two files, and compares them.
FileComparison compare_files(const fs::path& reference, const fs::path& actual,
                             const compare::Leniency& leniency);

}  // namespace gdparity::foreign
