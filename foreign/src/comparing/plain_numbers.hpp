#pragma once

#include <string_view>

namespace gdparity::foreign {

/// The commonest case, in a fraction of the time: two ordinary decimals that are the same double,
/// neither zero nor beyond 2^53. False proves nothing.
bool are_same_plain_number(std::string_view first, std::string_view second);

}  // namespace gdparity::foreign
