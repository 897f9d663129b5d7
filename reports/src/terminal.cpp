#include "formats/value_text.hpp"
#include "overview.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

constexpr std::size_t kGroups = 6;
constexpr std::size_t kNames = 5;
constexpr std::size_t kProblems = 10;
constexpr std::size_t kFindings = 20;
constexpr std::size_t kUnreached = 10;
constexpr std::size_t kRows = 40;

/// One run as text, with every list cut to a length that a person will read.
class RunText {
 public:
  explicit RunText(const Digest& digest) : digest_(digest) {}

  /// Everything above the verdict.
  std::string body() {
    std::string text = list(digest_.failures, kGroups, "more group",
                            [this](const FailureGroup& group) { return failures(group); });
    text += list(digest_.findings, kFindings, "more finding", [](const Finding* finding) {
      return finding_title(*finding) + '\n' + indented(finding_text(*finding)) + '\n';
    });
    text += paragraph(omissions());
    text += paragraph(list(unreached_lines(digest_.run), kUnreached, "more unreached line",
                           [](const std::string& line) { return line + '\n'; }));
    text += paragraph(list(digest_.run.problems, kProblems, "more problem", [](auto& problem) {
      return fmt::format("problem: {}\n", separated(printable_lines(problem, kProblems), "\n  "));
    }));
    if (is_cut_) {
      text +=
          "To see it all, keep the run with --out run.json, then: "
          "gdparity report run.json --out report.html\n\n";
    }
    const std::string scope = scope_text(digest_.run);
    return text + paragraph(counts()) + (scope.empty() ? "" : scope + '\n');
  }

 private:
  static std::string paragraph(const std::string& text) { return text.empty() ? "" : text + '\n'; }

  /// The first `limit` elements as text, then a line that counts the rest.
  std::string list(const auto& elements, std::size_t limit, std::string_view noun,
                   const auto& text_of) {
    std::string text = separated(first_few(elements, limit), "", text_of);
    if (elements.size() > limit) {
      text += and_more(elements.size() - limit, noun) + '\n';
      is_cut_ = true;
    }
    return text;
  }

  std::string failures(const FailureGroup& group) {
    const Item& first = *group.items.front();
    const std::string others = list(std::span(group.items).subspan(1), kNames, "other",
                                    [](const Item* item) { return item_heading(*item) + '\n'; });
    return paragraph(group_heading(group) + '\n' +
                     indented(item_heading(first) + '\n' +
                              indented(item_text(first, !group.is_further)) + others));
  }

  /// A few of each kind, so that a long list of exclusions cannot hide a fork.
  std::string omissions() {
    return separated(by_kind(digest_.omissions), "", [this](std::span<const Omission> kind) {
      return list(kind, kNames, "other",
                  [](const Omission& one) { return omission_text(one, kNameLimit) + '\n'; });
    });
  }

  std::string counts() const {
    const Counts whole = digest_.run.counts();
    const std::size_t width = counted(whole.total()).size();
    std::vector<Cells> lines;
    const auto add = [&](std::string_view stage, std::string_view unit, const Counts& sum) {
      lines.push_back({printable(stage, kNameLimit), std::string(unit),
                       std::string(width - counted(sum.total()).size(), ' ') + sum_text(sum)});
    };
    for (const StageRow& row : folded_rows(digest_, kRows)) {
      add(row.stage, unit_name(row.unit), row.counts);
    }
    if (lines.size() > 1) {
      add("total", "", whole);
    }
    return columns(lines);
  }

  const Digest& digest_;
  bool is_cut_ = false;
};

std::string table_text(const Table& table) {
  std::vector<Cells> lines;
  for (const auto& row : table.rows) {
    lines.push_back(list_of<std::string>(row, &Table::Cell::text));
  }
  for (const std::string& note : table.notes) {
    lines.push_back({note});
  }
  return table.title + '\n' + indented(columns(lines)) + '\n';
}

std::string basis_text(const Run& run) {
  if (run.kind == RunKind::kFuzz) {
    return fmt::format(" Rests on fresh inputs{}.",
                       run.seed ? fmt::format(", from seed {}", *run.seed) : "");
  }
  return run.kind == RunKind::kVerify ? " Rests on recorded inputs." : "";
}

}  // namespace

std::string terminal_report(const Run& run) {
  const Digest digest(run);
  return fmt::format("{}{}{}\n{}\n", RunText(digest).body(), verdict_reason(digest),
                     basis_text(run), summary_text(digest, name_of(run.kind)));
}

std::string text_report(const Overview& overview) {
  std::string text;
  for (const History& history : overview.histories) {
    text += table_text(history.table_of(History::kFewLines));
  }
  for (const Digest& digest : overview.current) {
    text += fmt::format("== {} ==\n{}\n{}", overview.title_of(digest.run),
                        columns(provenance_lines(digest.run)), RunText(digest).body());
  }
  text += separated(overview.platforms, "", table_text);
  return fmt::format("{}{}\n{}\n{}\n", text, overview.basis(), overview.reason(),
                     overview.summary());
}

}  // namespace gdparity::reports
