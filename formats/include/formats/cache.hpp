#pragma once

#include "formats/files.hpp"

namespace gdparity {

/// gdparity's folder in the user's cache. All that it holds can be made again.
fs::path cache_folder();

}  // namespace gdparity
