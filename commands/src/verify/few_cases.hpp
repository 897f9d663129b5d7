#pragma once

#include "formats/gate.hpp"

namespace gdparity::commands {

/// Marks a probe that was left with under half of the clean cases that were wanted.
void judge_few_cases(const GateLists& gate, std::uint64_t clean, std::uint64_t wanted, Item& item);

}  // namespace gdparity::commands
