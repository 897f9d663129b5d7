#include "wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "formats/value_text.hpp"

namespace gdparity {
namespace {

bool is_partial(const Run& run) { return run.is_partial() || run.verdict == Verdict::kPartial; }

/// "a, b and c".
std::string in_words(std::vector<std::string> parts) {
  if (parts.size() < 2) {
    return parts.empty() ? "" : parts.front();
  }
  return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

std::vector<std::string> terms(const Counts& counts) {
  std::vector<std::string> parts;
  for (const Status status : kPrintOrder) {
    if (counts[status] > 0 || status == Status::kPassed) {
      parts.push_back(fmt::format("{} {}", counted(counts[status]), name_of(status)));
    }
  }
  return parts;
}

std::string why_it_fails(const Digest& digest) {
  const Run& run = digest.run;
  std::vector<const Item*> failing;
  for (const FailureGroup& group : digest.failures) {
    failing.insert(failing.end(), group.items.begin(), group.items.end());
  }
  std::vector<std::string> reasons;
  if (run.counts().failing() > 0 && (run.items.empty() || !failing.empty())) {
    reasons.push_back(fmt::format(
        "{} failed, errored or did not run",
        failing.empty() ? amount(run.counts().failing(), std::nullopt) : failing_amounts(failing)));
  }
  if (const auto proven =
          std::ranges::count(run.findings, Finding::Level::kProven, &Finding::level)) {
    reasons.push_back(counted(proven, "proven finding"));
  }
  if (!run.problems.empty()) {
    reasons.push_back(counted(run.problems.size(), "problem") + " with the run as a whole");
  }
  if (reasons.empty()) {
    return run.counts().matched() == 0 ? "Nothing matched." : "The run file does not say why.";
  }
  return fmt::format("{}.", fmt::join(reasons, "; "));
}

}  // namespace

std::string_view unit_name(std::optional<Unit> unit) { return unit ? name_of(*unit) : "results"; }

std::string amount(std::uint64_t count, std::optional<Unit> unit) {
  const std::string_view plural = unit_name(unit);
  return counted(count, plural.substr(0, plural.size() - 1));
}

std::string sum_text(const Counts& counts) {
  return fmt::format("{} = {}", counted(counts.total()), fmt::join(terms(counts), " + "));
}

std::string verdict_label(const Run& run) {
  std::string label(name_of(run.verdict));
  std::ranges::transform(label, label.begin(), [](char letter) { return std::toupper(letter); });
  return label + (is_partial(run) && run.verdict != Verdict::kPartial ? ", PARTIAL" : "");
}

std::string verdict_reason(const Digest& digest) {
  const Run& run = digest.run;
  const Counts counts = run.counts();
  switch (run.verdict) {
    case Verdict::kFail:
      return why_it_fails(digest);
    case Verdict::kPartial:
      return "This is not a pass: only a part was checked.";
    case Verdict::kInconclusive:
      return "Some results rest on a C library that differs from the recording's, so they are "
             "neither proven nor refuted.";
    case Verdict::kKnownFailures:
      return fmt::format("The port is not done: {} still failing, {}.", counted(counts.failing()),
                         run.items.empty() ? "which the run file calls known but does not list"
                                           : "all listed as known");
    case Verdict::kPass:
      break;
  }
  if (run.kind == RunKind::kAudit) {
    return run.findings.empty() ? "The audit found nothing."
                                : fmt::format("The audit proved no fault, but has {} to look at.",
                                              counted(run.findings.size(), "finding"));
  }
  const std::uint64_t others = counts.total() - counts[Status::kPassed];
  return others == 0
             ? "Everything that was checked matches Godot."
             : fmt::format("Nothing fails, but {} of {} {} not shown to match Godot.",
                           counted(others), counted(counts.total()), others == 1 ? "is" : "are");
}

std::string scope_text(const Run& run) {
  std::string scope;
  if (run.shard) {
    scope = fmt::format(" shard {} of {}", run.shard->index, run.shard->count);
  }
  if (!run.filters.empty()) {
    scope += fmt::format("{} what matches {}", run.shard ? " of" : "",
                         printable(fmt::to_string(fmt::join(run.filters, " or ")), kProseLimit));
  }
  return is_partial(run) ? fmt::format("Only{} ran. The rest was not checked and is in no count.",
                                       scope.empty() ? " a part" : scope)
                         : "";
}

std::string basis_text(const Run& run) {
  if (run.kind == RunKind::kFuzz) {
    return fmt::format("Rests on fresh inputs{}.",
                       run.seed ? fmt::format(", from seed {}", *run.seed) : "");
  }
  return run.kind == RunKind::kVerify ? "Rests on recorded inputs." : "";
}

std::string summary_text(const Digest& digest) {
  std::vector<std::string> shares;
  for (const Row& total : digest.totals) {
    shares.push_back(fmt::format("{}/{} {}", counted(total.counts[Status::kPassed]),
                                 counted(total.counts.total()), unit_name(total.unit)));
  }
  const std::vector<std::string> parts = terms(digest.run.counts());
  std::vector<std::string> rest(parts.begin() + 1, parts.end());
  if (!digest.run.problems.empty()) {
    rest.push_back(counted(digest.run.problems.size(), "problem"));
  }
  if (!digest.findings.empty()) {
    rest.push_back(counted(digest.findings.size(), "finding"));
  }
  return fmt::format("{} {}: {}{} passed{}{}", name_of(digest.run.kind), verdict_label(digest.run),
                     shares.empty() ? "nothing" : "", fmt::join(shares, ", "),
                     rest.empty() ? "" : "; ", fmt::join(rest, ", "));
}

std::string failing_amounts(const std::vector<const Item*>& items) {
  std::map<Unit, std::uint64_t> sums;
  for (const Item* item : items) {
    sums[item->unit] += item->counts.failing();
  }
  std::vector<std::string> parts;
  parts.reserve(sums.size());
  for (const auto& [unit, count] : sums) {
    parts.push_back(amount(count, unit));
  }
  return in_words(parts);
}

std::string item_heading(const Item& item) {
  const std::string name = printable(item.name, kNameLimit);
  for (const Status status : kPrintOrder) {
    if (item.unit == Unit::kVectors && item.counts.total() == 1 && item.counts[status] == 1) {
      return fmt::format("{}: vector {}", name, name_of(status));
    }
  }
  return fmt::format("{}: {} {}", name, name_of(item.unit), sum_text(item.counts));
}

std::string item_text(const Item& item, std::size_t examples, bool with_cause) {
  std::string text;
  if (!item.reason.empty()) {
    text += printable(item.reason, kProseLimit) + '\n';
  }
  for (std::size_t index = 0; index < std::min(examples, item.examples.size()); ++index) {
    text += example_text(item.examples[index], item.input_names);
  }
  return with_cause && !item.causes.empty() ? text + cause_text(item.causes.front()) : text;
}

}  // namespace gdparity
