#include "verify/few_cases.hpp"

#include <fmt/core.h>

#include "base/shell.hpp"
#include "formats/value_text.hpp"

namespace gdparity::commands {

void judge_few_cases(const GateLists& gate, std::uint64_t clean, std::uint64_t wanted, Item& item) {
  if (2 * clean >= wanted) {
    return;
  }
  item.few = fmt::format("it has only {} of its {}, since the original raised an error on the rest",
                         counted(clean), counted(wanted, "case"));
  if (const GateEntry* accepted = find_entry(gate.few, item.name)) {
    item.few_accepted = accepted->reason;
    item.notes.push_back(fmt::format("{} (accepted: {})", *item.few, accepted->reason));
  } else {
    item.notes.push_back(
        fmt::format("{}: narrow its inputs, or run `gdparity gate few {} --reason TEXT`", *item.few,
                    shell_quoted(item.name)));
  }
}

}  // namespace gdparity::commands
