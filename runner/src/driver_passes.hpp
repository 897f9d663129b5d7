#pragma once

#include "gdscript/rewrite.hpp"

namespace gdparity::runner {

/// The rewrites that objects need: a field can be stored without its setter's effects, and an
/// `await` names its line. The game must outlive them.
std::vector<gdscript::Pass> driver_passes(const gdscript::Game& game);

}  // namespace gdparity::runner
