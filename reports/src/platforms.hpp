#pragma once

#include "digest.hpp"
#include "table.hpp"

namespace gdparity::reports {

/// Runs of one kind with a column for each platform, and the items on which they disagree.
Table side_by_side(const std::vector<const Digest*>& digests, const std::string& title);

}  // namespace gdparity::reports
