#pragma once

#include "formats/explanation.hpp"

namespace gdparity::commands::tracing {

/// Adds the draws that the port's answer listed, if it did, and finds the first that differs from
/// the original's. The port's files are looked for from `folder`.
void add_port_draws(const std::optional<Array>& listed, const fs::path& folder,
                    Explanation& explanation);

}  // namespace gdparity::commands::tracing
