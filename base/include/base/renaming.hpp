#pragma once

#include "base/files.hpp"

namespace gdparity::inline base {

/// Renames a file or a folder, over a file that is there, even while an InputFile reads that.
/// False if there is no `from`.
bool rename_over(const fs::path& from, const fs::path& to);

}  // namespace gdparity::inline base
