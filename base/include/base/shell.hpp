#pragma once

#include <string>
#include <string_view>

namespace gdparity::inline base {

/// One argument as the platform's shell must be given it; plain words stay as they are.
std::string shell_quoted(std::string_view argument);

}  // namespace gdparity::inline base
