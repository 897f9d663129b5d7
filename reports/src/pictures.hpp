#pragma once

#include "history.hpp"

// Pictures as HTML. Each is empty where there is nothing to draw.
namespace gdparity::reports {

/// Two floats' bits, one above the other, with the differing ones marked.
std::string bits_picture(const Difference& difference);
std::string ulp_picture(const std::map<int, std::uint64_t>& histogram);
/// The diverging number over time on both sides, with the first bad tick.
std::string series_picture(const Divergence& divergence);
/// A chart for each stage and unit.
std::string history_picture(const History& history);

}  // namespace gdparity::reports
