#pragma once

#include "digest.hpp"

// The words that every output shares. Users' text in them is printable.
namespace gdparity::reports {

/// "cases", or "results" where the run file does not say.
std::string_view unit_name(std::optional<Unit> unit);
/// "1 scenario", "2,500 cases".
std::string amount(std::uint64_t count, std::optional<Unit> unit);
/// "4 forked" and so on, for the statuses that occur.
std::vector<std::string> terms(const Counts& counts, std::span<const Status> statuses);
/// "153/160".
std::string share_text(const Counts& counts);
/// "2,400/2,500 cases, 153/160 scenarios".
std::string shares_text(const Digest& digest);
/// "a, b and c", or the first few "and 12 more".
std::string names_text(const std::vector<std::string_view>& names, std::size_t most = 20);
/// "Not shown: 12 more rows." Empty for none.
std::string not_shown(std::uint64_t count, std::string_view noun);
std::string platform_name(const Run& run);
/// Cuts a git hash, but keeps what follows it, such as "-dirty".
std::string short_commit(std::string commit);

/// "100 cases and 2 scenarios".
std::string failing_amounts(const std::vector<const Item*>& items);
/// "last-bit at units.*.hp".
std::string group_title(const FailureGroup& group);
/// "last-bit at units.*.hp: 100 cases and 2 scenarios".
std::string group_heading(const FailureGroup& group);
/// "cases 500 = 400 passed + 100 failed", or "scenario failed, at tick 40 in units.7.hp".
std::string item_result(const Item& item);
/// The item's name and result.
std::string item_heading(const Item& item);
/// Why it failed: its reason and its evidence.
std::string item_text(const Item& item, bool with_causes = true);
/// "forked: duel-3: crits were rebalanced".
std::string omission_text(const Omission& omission, std::size_t reason_limit);

/// "PASS", or "FAIL, PARTIAL" for a failed run that was filtered.
std::string verdict_label(Verdict verdict, bool is_partial);
std::string verdict_label(const Run& run);
/// Why the run has its verdict.
std::string verdict_reason(const Digest& digest);
/// "Only shard 1 of 3 ran...". Empty for a whole run.
std::string scope_text(const Run& run);
/// "Not compared{where}: 40 cases not_comparable: ...", with each status's commonest reason.
std::vector<std::string> uncompared_texts(const Run& run, const std::string& where);
/// What stands above the list of failures, which may be empty.
std::string failures_lead(const Digest& digest);
/// What stands above the list of omissions, which may be empty.
std::string omissions_lead(const Digest& digest);
/// "verify FAIL: 2,400/2,500 cases, 153/160 scenarios passed; 100 failed, 7 forked".
std::string summary_text(const Digest& digest, std::string_view title);

/// "; 40/42 lines matched, 3/12 functions under test", to end a summary. It may be empty.
std::string coverage_summary(const Run& run);
/// "unreached: game/tax.gd:3: return gold / 2" for each line that no case or scenario ran.
std::vector<std::string> unreached_lines(const Run& run);

/// Labelled lines under a heading, which may be empty. Each output lays them out in its own way.
struct Passage {
  std::string heading;
  std::vector<Cells> lines;
  /// What it shows, if that is an example.
  const Example* example = nullptr;
  /// It stands under the passage before it.
  bool is_nested = false;
};
std::string passage_text(const Passage& passage);
Passage example_passage(const Example& example, const std::vector<std::string>& input_names);
Passage clues_passage(const std::vector<std::string>& clues);
/// The smallest example with its cause, the clues, and each further cause with its own example.
std::vector<Passage> evidence_of(const Item& item, bool with_causes = true);

/// A finding's evidence, differences and cure.
std::vector<Cells> finding_lines(const Finding& finding);
std::string finding_text(const Finding& finding);

/// "proven: rollback, port: vectors/duel".
std::string finding_title(const Finding& finding);

}  // namespace gdparity::reports
