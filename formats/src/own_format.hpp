#pragma once

#include "base/files.hpp"

namespace gdparity::inline formats {

/// Whether a file is a report, or one of our kinds that its reader accepts, whatever its name.
bool is_of_own_format(const fs::path& file);

}  // namespace gdparity::inline formats
