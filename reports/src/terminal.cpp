#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "example_text.hpp"
#include "formats/value_text.hpp"
#include "wording.hpp"

namespace gdparity {
namespace {

constexpr std::size_t kGroups = 6;
constexpr std::size_t kListed = 10;
constexpr std::size_t kRows = 40;

/// The first `limit` elements as text, then a line that counts the rest.
std::string first_of(const auto& elements, std::size_t limit, std::string_view noun,
                     const auto& text_of) {
  std::string text;
  for (const auto& element : std::span(elements).first(std::min(limit, elements.size()))) {
    text += text_of(element);
  }
  if (elements.size() > limit) {
    text += fmt::format("... and {}\n", counted(elements.size() - limit, noun));
  }
  return text;
}

std::string group_text(const FailureGroup& group) {
  const Item& first = *group.items.front();
  std::string text = item_heading(first) + '\n' + indented(item_text(first, 1));
  if (group.items.size() > 1) {
    text += "likewise:\n" +
            indented(first_of(std::span(group.items).subspan(1), kListed / 2, "other",
                              [](const Item* item) { return item_heading(*item) + '\n'; }));
  }
  return fmt::format("{} ({})\n{}\n", printable(group.title, kNameLimit),
                     failing_amounts(group.items), indented(text));
}

std::string findings_text(const Digest& digest) {
  return first_of(digest.findings, 2 * kListed, "more finding", [](const Finding* finding) {
    return fmt::format("{}: {}\n{}\n", kFindingLevelNames[static_cast<int>(finding->level)],
                       finding_title(*finding), indented(finding_text(*finding)));
  });
}

/// A few of each kind, so that a long list of exclusions cannot hide a fork.
std::string omissions_text(const Digest& digest) {
  std::string text;
  for (auto start = digest.omissions.begin(); start != digest.omissions.end();) {
    const auto end = std::find_if(start, digest.omissions.end(),
                                  [&](const Omission& next) { return next.kind != start->kind; });
    text += first_of(std::span(start, end), kListed / 2, "other", [](const Omission& omission) {
      const Item& item = *omission.item;
      const bool is_counted = omission.count > 0 && item.unit != Unit::kVectors;
      return fmt::format("{}: {}{}: {}\n", omission.kind, printable(item.name, kNameLimit),
                         is_counted ? " (" + amount(omission.count, item.unit) + ")" : "",
                         printable(omission.reason, kNameLimit));
    });
    start = end;
  }
  return text.empty() ? "" : text + '\n';
}

std::string counts_text(const Digest& digest) {
  const Counts whole = digest.run.counts();
  const std::size_t width = counted(whole.total()).size();
  std::vector<Cells> lines;
  const auto add = [&](std::string_view stage, std::string_view unit, const Counts& counts) {
    lines.push_back({printable(stage, kNameLimit), std::string(unit),
                     std::string(width - counted(counts.total()).size(), ' ') + sum_text(counts)});
  };
  // Past the limit, stages share a line for each unit, so that the column still adds up.
  std::map<std::optional<Unit>, Counts> others;
  for (const Row& row : digest.rows) {
    if (lines.size() < kRows) {
      add(row.stage, unit_name(row.unit), row.counts);
    } else {
      others[row.unit] += row.counts;
    }
  }
  for (const auto& [unit, counts] : others) {
    add("(other stages)", unit_name(unit), counts);
  }
  if (digest.rows.size() > 1) {
    add("total", "", whole);
  }
  return columns(lines);
}

}  // namespace

std::string terminal_report(const Run& run) {
  const Digest digest(run);
  std::string text = first_of(digest.failures, kGroups, "more cause", group_text);
  text += findings_text(digest) + omissions_text(digest);
  text += first_of(run.problems, kListed, "more problem", [](const std::string& problem) {
    return fmt::format("problem: {}\n", fmt::join(printable_lines(problem, kListed), "\n  "));
  });
  text += (run.problems.empty() ? "" : "\n") + counts_text(digest) + '\n';
  for (const std::string& line :
       {scope_text(run), verdict_reason(digest) + ' ' + basis_text(run), summary_text(digest)}) {
    text += line.empty() ? "" : columns({{line}});
  }
  return text;
}

}  // namespace gdparity
