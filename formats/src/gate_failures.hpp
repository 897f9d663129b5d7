#pragma once

#include "formats/document.hpp"
#include "formats/run.hpp"

// The "how" of a known failure: for each status "all", or its "tick", "constants" or "cases".
namespace gdparity::inline formats {

Failures read_failures(const Node& node);
void write_failures(std::string& out, const Failures& failures);

}  // namespace gdparity::inline formats
