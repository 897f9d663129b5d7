#pragma once

#include "gdparity/protocol/value.hpp"

namespace gdparity::detail {

/// Adds this thread's draws to the list from now on, as far as they have places. Null ends that.
void list_draws(Array* list);

}  // namespace gdparity::detail
