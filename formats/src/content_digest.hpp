#pragma once

#include "formats/files.hpp"

namespace gdparity {

/// A short digest of a game's file, in flat memory. It is blind only to what git does to text.
std::string content_digest(const fs::path& file);

}  // namespace gdparity
