#include <cctype>

#include "overview.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

/// What the lists of one section may take, so that all of them fit a pull request's comment, which
/// ends at 65,536 characters.
constexpr std::size_t kSectionBytes = 18'000;
constexpr std::size_t kMarkdownRows = 60;
constexpr std::size_t kMarkdownGroups = 12;

bool is_word_at(std::string_view text, std::size_t index) {
  return index < text.size() && std::isalnum(static_cast<unsigned char>(text[index])) != 0;
}

/// An underscore inside a word is plain, and stays so that names can be searched for.
bool needs_backslash(std::string_view text, std::size_t index) {
  switch (text[index]) {
    case '_':
      return !is_word_at(text, index - 1) || !is_word_at(text, index + 1);
    case ':':
      return text.substr(index).starts_with("://") && !text.substr(0, index).ends_with("res");
    case '.':
      return text.substr(0, index).ends_with("www");
    default:
      return std::string_view("\\`*[]|~$#").find(text[index]) != std::string_view::npos;
  }
}

/// Printable text as text, for a heading, a cell, or a line that starts with our own words.
std::string escaped(std::string_view text) {
  std::string out;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char next = text[index];
    if (next == '<' || next == '>' || next == '&') {
      out += next == '<' ? "&lt;" : (next == '>' ? "&gt;" : "&amp;");
    } else {
      out.append(needs_backslash(text, index) ? 1 : 0, '\\') += next;
      // A word joiner, since GitHub notifies @name even behind a backslash.
      out += next == '@' ? "&#8288;" : "";
    }
  }
  return out;
}

std::string paragraph(std::string_view text) { return text.empty() ? "" : escaped(text) + "\n\n"; }

std::string code_block(std::string_view lines) {
  std::string fence = "```";
  while (lines.find(fence) != std::string_view::npos) {
    fence += fence;
  }
  return fence + "text\n" + std::string(lines) + fence + "\n\n";
}

std::string row_text(const std::vector<Table::Cell>& row) {
  std::string text = "|";
  for (const Table::Cell& cell : row) {
    const char* emphasis = cell.stands_out ? "**" : "";
    text.append(" ").append(emphasis).append(escaped(cell.text)).append(emphasis).append(" |");
  }
  return text + '\n';
}

/// The rows and notes, without the title. Rows and notes each take at most `bytes`: the last rows
/// and the first notes stay, which in a history are the latest.
std::string markdown_table(const Table& table, std::size_t bytes = std::string::npos) {
  std::string body;
  std::size_t first = table.rows.size();
  for (; first > 1 && body.size() < bytes; --first) {
    body.insert(0, row_text(table.rows[first - 1]));
  }
  std::string text = row_text(table.rows.front()) + '|';
  for (std::size_t column = 0; column < table.rows.front().size(); ++column) {
    text += "---|";
  }
  const Excerpt notes = excerpt(
      table.notes, bytes, [](const std::string& note) { return "- " + escaped(note) + '\n'; });
  return text + '\n' + body + '\n' + paragraph(not_shown(first - 1, "earlier row")) + notes.text +
         (notes.text.empty() ? "" : "\n") + paragraph(not_shown(notes.left_out, "more note"));
}

std::string list(const auto& elements, std::size_t bytes, std::string_view noun,
                 const auto& text_of) {
  const Excerpt shown = excerpt(elements, bytes, text_of);
  return shown.text + (shown.text.empty() || shown.text.ends_with("\n\n") ? "" : "\n") +
         paragraph(not_shown(shown.left_out, noun));
}

std::string counts_section(const Digest& digest, std::size_t /*bytes*/) {
  Table table{.rows = {{{"Stage"}, {"Of"}, {"Counts"}}}};
  const auto add = [&](std::string_view stage, const StageRow& row) {
    table.rows.push_back({{printable(stage, kNameLimit)},
                          {std::string(unit_name(row.unit))},
                          {sum_text(row.counts), row.counts.failing() > 0}});
  };
  for (const StageRow& row : folded_rows(digest, kMarkdownRows)) {
    add(row.stage, row);
  }
  if (digest.rows.size() > digest.totals.size()) {
    for (const StageRow& total : digest.totals) {
      add("All stages", total);
    }
  }
  return markdown_table(table) + paragraph("In all: " + sum_text(digest.run.counts()) + '.');
}

/// The smallest example, then the names of the others.
std::string group_text(const FailureGroup& group, std::size_t bytes) {
  const Item& first = *group.items.front();
  const std::string example =
      item_heading(first) + '\n' + indented(item_text(first, !group.is_further));
  const Excerpt start = excerpt(printable_lines(example, 100), bytes * 3 / 4,
                                [](const std::string& line) { return line + '\n'; });
  const Excerpt others =
      excerpt(std::span(group.items).subspan(1), std::min<std::size_t>(bytes / 4, 2'000),
              [](const Item* item) { return item_heading(*item) + '\n'; });
  return fmt::format("#### {}\n\n{}{}", escaped(group_heading(group)),
                     code_block(start.text + (start.left_out > 0 ? "  ...\n" : "") + others.text),
                     paragraph(not_shown(others.left_out, "other")));
}

std::string failures_section(const Digest& digest, std::size_t bytes) {
  std::string text = paragraph(failures_lead(digest));
  text += list(digest.run.problems, bytes / 4, "more problem", [](const std::string& problem) {
    return "- **Problem:** " + escaped(printable(problem, kProseLimit)) + '\n';
  });
  const auto groups = first_few(digest.failures, kMarkdownGroups);
  for (const FailureGroup& group : groups) {
    text += group_text(group, bytes / groups.size());
  }
  text += paragraph(not_shown(digest.failures.size() - groups.size(), "more group"));
  return text + list(digest.findings, bytes / 2, "more finding", [](const Finding* finding) {
           return fmt::format("#### {}\n\n{}", escaped(finding_title(*finding)),
                              code_block(finding_text(*finding)));
         });
}

std::string omissions_section(const Digest& digest, std::size_t bytes) {
  std::string text = paragraph(omissions_lead(digest));
  const auto kinds = by_kind(digest.omissions);
  for (const std::span<const Omission> kind : kinds) {
    text += list(kind, bytes / kinds.size(), "other", [](const Omission& omission) {
      return "- " + escaped(omission_text(omission, kProseLimit)) + '\n';
    });
  }
  return text + list(unreached_lines(digest.run), bytes / 8, "more unreached line",
                     [](const std::string& line) { return "- " + escaped(line) + '\n'; });
}

std::string provenance_section(const Digest& digest, std::size_t /*bytes*/) {
  return code_block(columns(provenance_lines(digest.run)));
}

std::string section(const Overview& overview, std::string_view title,
                    std::string (*text_of)(const Digest&, std::size_t)) {
  std::string text = fmt::format("## {}\n\n", title);
  for (const Digest& digest : overview.current) {
    if (overview.current.size() > 1) {
      text += fmt::format("### {}\n\n", escaped(overview.title_of(digest.run)));
    }
    text += text_of(digest, kSectionBytes / overview.current.size());
  }
  return text;
}

}  // namespace

std::string markdown_report(const Overview& overview) {
  std::string text = fmt::format("<!-- gdparity {} -->\n# gdparity: {}\n\n", kFormatVersion,
                                 verdict_label(overview.verdict(), overview.is_partial()));
  for (const Digest& digest : overview.current) {
    if (is_a_part(digest.run)) {
      text += fmt::format("> **PARTIAL {}.** {}", escaped(overview.title_of(digest.run)),
                          paragraph(scope_text(digest.run)));
    }
  }
  text += paragraph(overview.reason());
  for (const Digest& digest : overview.current) {
    text += "- " + escaped(summary_text(digest, overview.title_of(digest.run))) + '\n';
  }
  text += '\n';
  text += separated(overview.caveats(), "", paragraph);
  text += paragraph(overview.basis());
  text += section(overview, "How much was checked", counts_section);
  for (const Table& table : overview.platforms) {
    text += fmt::format("## {}\n\n{}", escaped(table.title), markdown_table(table));
  }
  text += section(overview, "What is wrong", failures_section);
  text += section(overview, "What was left out", omissions_section);
  for (const History& history : overview.histories) {
    text += fmt::format("## {}\n\n{}", escaped(history.table.title),
                        markdown_table(history.table_of(History::kFewLines),
                                       kSectionBytes / 4 / overview.histories.size()));
  }
  return text + section(overview, "Where this came from", provenance_section);
}

}  // namespace gdparity::reports
