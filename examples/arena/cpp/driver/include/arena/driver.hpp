#pragma once

#include <gdparity/driver.hpp>

namespace arena {

/// Registers the port's side of everything in the arena's gdparity.json.
void register_arena(gdparity::Driver& driver);

}  // namespace arena
