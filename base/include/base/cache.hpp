#pragma once

#include "base/files.hpp"

namespace gdparity::inline base {

/// gdparity's folder in the user's cache. All that it holds can be made again.
fs::path cache_folder();

}  // namespace gdparity::inline base
