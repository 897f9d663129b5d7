#pragma once

#include "formats/gate.hpp"
#include "verify/inventory.hpp"

// The rules by which the gate's lists break it.
namespace gdparity::commands {

/// Marks the item as a known failure if it is listed and no worse, else says what is wrong.
void judge_known(const GateLists& gate, Item& item, std::vector<std::string>& problems);

/// A problem for each name in the lists that matches nothing, as far as the filters reach.
void find_idle_names(const GateLists& gate, const std::vector<Reference>& references,
                     const std::vector<std::string>& filters, std::vector<std::string>& problems);

/// Whether a name or glob fits the reference, or one constant of its table.
bool names_reference(const std::string& glob, const Reference& reference);

}  // namespace gdparity::commands
