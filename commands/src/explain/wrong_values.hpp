#pragma once

#include "explain/origins.hpp"
#include "gdparity/protocol/message.hpp"

namespace gdparity::commands::tracing {

/// Where the values in which an example differs stand in the original's answer.
std::vector<WrongValue> wrong_values(const Example& example, const Answer& expected);

}  // namespace gdparity::commands::tracing
