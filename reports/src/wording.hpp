#pragma once

#include "digest.hpp"

// The sentences that every output shares. Users' text in them is printable.
namespace gdparity {

/// "cases", or "results" where the run file does not say.
std::string_view unit_name(std::optional<Unit> unit);
/// "1 vector", "2,500 cases".
std::string amount(std::uint64_t count, std::optional<Unit> unit);

/// "PASS", or "FAIL, PARTIAL" for a failed run that was filtered.
std::string verdict_label(const Run& run);
/// Why the run has its verdict.
std::string verdict_reason(const Digest& digest);
/// "Only shard 1 of 3 ran...". Empty for a whole run.
std::string scope_text(const Run& run);
/// Whether the run rests on recorded or on fresh inputs.
std::string basis_text(const Run& run);
/// "verify FAIL: 2,400/2,500 cases, 153/160 vectors passed; 100 failed, 7 forked".
std::string summary_text(const Digest& digest);

/// "100 cases and 2 vectors".
std::string failing_amounts(const std::vector<const Item*>& items);
/// The item's name and its sum: "combat.damage: cases 500 = 400 passed + 100 failed".
std::string item_heading(const Item& item);
/// Why it failed: its reason, its likeliest cause if wanted, and its first `examples` examples.
std::string item_text(const Item& item, std::size_t examples, bool with_cause = true);

}  // namespace gdparity
