#pragma once

#include "formats/dump.hpp"
#include "formats/gate.hpp"

// Whether what fails now is what the gate lists.
namespace gdparity::commands {

/// Names a case by its inputs, and by its seed if it draws, wherever it stands in a recording.
std::string case_key(const Case& recorded);

/// In what way the item is worse than listed; nothing if it is not.
std::optional<std::string> worsening(const KnownFailure& listed, const Item& item);

/// "12 cases", "3 ticks" or "1 constant".
std::string shortfall_text(Unit unit, std::uint64_t shortfall);

}  // namespace gdparity::commands
