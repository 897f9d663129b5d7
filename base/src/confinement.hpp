#pragma once

#include <functional>
#include <vector>

#include "base/files.hpp"

namespace gdparity::inline base {

/// Runs `spawn` so that the processes that it starts can write only under the folders and /dev, and
/// use TCP only if they have the network, as far as the system lets an ordinary user see to that.
/// Our own stays free.
int spawn_confined(const std::vector<fs::path>& folders, bool has_network,
                   const std::function<int()>& spawn);

}  // namespace gdparity::inline base
