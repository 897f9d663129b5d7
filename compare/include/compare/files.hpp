#pragma once

#include "compare/leniency.hpp"

namespace gdparity::compare {

inline constexpr std::size_t kExamplesKept = 5;

/// The one walk of two dumps, by the rules in the reference's header.
FileComparison compare_dumps(InputFile reference, InputFile actual, const Leniency& leniency);
/// With `are_logs`, both stand in for state logs, and so hold their other keys.
FileComparison compare_traces(const fs::path& reference, const fs::path& actual, bool are_logs,
                              const Leniency& leniency);

}  // namespace gdparity::compare
