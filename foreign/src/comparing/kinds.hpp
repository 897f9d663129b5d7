#pragma once

#include "foreign/compare_paths.hpp"

namespace gdparity::foreign {

FileComparison compare_foreign(InputFile reference, InputFile actual,
                               const compare::Leniency& leniency);

/// Tells the kind of two files, and compares them.
FileComparison compare_files(const fs::path& reference, const fs::path& actual,
                             const compare::Leniency& leniency);

}  // namespace gdparity::foreign
