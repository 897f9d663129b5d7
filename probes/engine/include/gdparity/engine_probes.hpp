#pragma once

#include "gdparity/driver.hpp"

namespace gdparity {

/// Registers the library's side of every probe in probes/engine/gdparity.json.
void register_engine_probes(Driver& driver);

}  // namespace gdparity
