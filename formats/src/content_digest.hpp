#pragma once

#include "base/files.hpp"

namespace gdparity::inline formats {

/// A short digest of a game's file, in flat memory. It is blind only to what git does to text.
std::string content_digest(const fs::path& file);

}  // namespace gdparity::inline formats
