#pragma once

#include "files/leniency.hpp"

// One comparison for each kind of file.
namespace gdparity {

inline constexpr std::size_t kExamplesKept = 5;

FileComparison compare_dumps(InputFile reference, InputFile actual, const Leniency& leniency);
/// With `are_logs`, both stand in for state logs, and so hold their other keys.
FileComparison compare_traces(const fs::path& reference, const fs::path& actual, bool are_logs,
                              const Leniency& leniency);
FileComparison compare_foreign(InputFile reference, InputFile actual, const Leniency& leniency);

/// Tells the kind of two files, and compares them.
FileComparison compare_files(const fs::path& reference, const fs::path& actual,
                             const Leniency& leniency);

}  // namespace gdparity
