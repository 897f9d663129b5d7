#include "overview.hpp"
#include "page.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

// All runs share these, which keeps the page under 5 MB.
constexpr std::size_t kFailureBytes = 1'800'000;
constexpr std::size_t kOmissionBytes = 800'000;
constexpr std::size_t kCoverageBytes = 800'000;
constexpr std::size_t kPassBytes = 400'000;
constexpr std::size_t kHistoryBytes = 600'000;
constexpr std::size_t kPageRows = 400;

/// In the order of `Status`.
constexpr std::string_view kMeanings[] = {
    "the port ran it and matched Godot", "the port gave another result",
    "the port crashed, hung or threw",   "the port does not have it",
    "rests on another C library",        "set aside, with a reason",
    "a deliberate rule change",          "a scenario of unknown origin"};

Dictionary row_fields(std::string_view stage, const StageRow& row) {
  Array parts;
  for (const Status status : kPrintOrder) {
    if (const std::uint64_t count = row.counts[status]; count > 0) {
      parts.emplace_back(
          Dictionary{{"status", name_of(status)},
                     {"weight", std::max<std::uint64_t>(1, 10'000 * count / row.counts.total())}});
    }
  }
  return {{"stage", printable(stage, kNameLimit)},
          {"unit", unit_name(row.unit)},
          {"parts", parts},
          {"sum", sum_text(row.counts)},
          {"failing", row.counts.failing() > 0}};
}

Dictionary run_fields(const Overview& overview, const Digest& digest) {
  const Run& run = digest.run;
  const std::size_t runs = overview.current.size();
  const Array rows = list_of<Value>(folded_rows(digest, kPageRows / runs),
                                    [](auto& row) { return row_fields(row.stage, row); });
  const Array totals =
      list_of<Value>(first_few(digest.totals, rows.size() > digest.totals.size() ? kPageRows : 0),
                     [](auto& total) { return row_fields("All stages", total); });
  const Array provenance = list_of<Value>(provenance_lines(run), [](const Cells& line) {
    return Dictionary{
        {"label", line[0]}, {"value", line[1]}, {"is_command", line[1].starts_with("gdparity ")}};
  });
  return {{"title", overview.title_of(run)},
          {"summary", summary_text(digest, overview.title_of(run))},
          {"scope", scope_text(run)},
          {"sections", Array{Dictionary{{"tag", "tbody"}, {"rows", rows}},
                             Dictionary{{"tag", "tfoot"}, {"rows", totals}}}},
          {"whole", rows.size() == 1 ? "" : sum_text(run.counts())},
          {"coverage", run.coverage ? coverage_html(*run.coverage, kCoverageBytes / runs) : ""},
          {"failures_lead", failures_lead(digest)},
          {"failures", failures_html(digest, kFailureBytes / runs)},
          {"omissions_lead", omissions_lead(digest)},
          {"omissions", omissions_html(digest, kOmissionBytes / runs)},
          {"passes", passes_html(digest, kPassBytes / runs)},
          {"provenance", provenance}};
}

/// Where each part of a table ends, so that none is wider than the page. A heading can wrap.
std::vector<std::size_t> column_breaks(const Table& table) {
  constexpr std::size_t kPageCharacters = 112;
  constexpr std::size_t kHeadingCharacters = 14;
  constexpr std::size_t kPadding = 3;
  std::vector<std::size_t> ends;
  std::size_t first = 0;
  std::size_t used = 0;
  for (std::size_t column = 0; column < table.rows.front().size(); ++column) {
    std::size_t width = std::min(table.rows.front()[column].text.size(), kHeadingCharacters);
    for (const auto& row : std::span(table.rows).subspan(1)) {
      width = std::max(width, row[column].text.size());
    }
    width += kPadding;
    first = column == 0 ? width : first;
    if (column > 1 && used + width > kPageCharacters) {
      ends.push_back(column);
      used = first;
    }
    used += width;
  }
  ends.push_back(table.rows.front().size());
  return ends;
}

/// Some of a table's columns, after its first.
Dictionary part_fields(const Table& table, std::size_t start, std::size_t end) {
  const Array rows = list_of<Value>(table.rows, [&](const auto& row) {
    Array cells;
    for (std::size_t column = 0; column < end; column = std::max(column + 1, start)) {
      cells.emplace_back(
          Dictionary{{"text", row[column].text}, {"stands_out", row[column].stands_out}});
    }
    return Dictionary{{"cells", cells}};
  });
  return {{"head", rows.front()}, {"body", Array(rows.begin() + 1, rows.end())}};
}

std::string table_html(const Table& table, const std::string& charts, std::size_t bytes) {
  Array parts;
  for (std::size_t start = 0; const std::size_t end : column_breaks(table)) {
    parts.emplace_back(part_fields(table, std::exchange(start, end), end));
  }
  const Excerpt notes = excerpt(table.notes, bytes, [](const std::string& note) {
    return "<li>" + markup_escaped(note) + "</li>\n";
  });
  return fill("table.html", {{"title", table.title},
                             {"charts", charts},
                             {"parts", parts},
                             {"notes", notes.text},
                             {"cut", not_shown(notes.left_out, "more note")}});
}

Array legend_of(const Overview& overview) {
  const auto all = sum_of<Counts>(overview.current, [](auto& one) { return one.run.counts(); });
  Array legend;
  for (const Status status : kPrintOrder) {
    if (all[status] > 0) {
      legend.emplace_back(Dictionary{{"status", name_of(status)},
                                     {"meaning", kMeanings[static_cast<int>(status)]}});
    }
  }
  return legend;
}

}  // namespace

std::string html_report(const Overview& overview) {
  Array runs =
      list_of<Value>(overview.current, [&](auto& one) { return run_fields(overview, one); });
  std::string platforms;
  for (const Table& table : overview.platforms) {
    platforms += table_html(table, {}, kHistoryBytes);
  }
  const Excerpt histories = excerpt(overview.histories, kHistoryBytes, [](const History& history) {
    return table_html(history.table_of(SIZE_MAX), history_picture(history), kHistoryBytes / 10);
  });
  return fill("page.html",
              {{"version", kFormatVersion},
               {"style", fill("style.css", {})},
               {"script", fill("filter.js", {})},
               {"copying", fill("copy.js", {})},
               {"verdict", name_of(overview.verdict())},
               {"label", verdict_label(overview.verdict(), overview.is_partial())},
               {"reason", overview.reason()},
               {"caveats", list_of<Value>(overview.caveats(),
                                          [](auto& text) {
                                            return Dictionary{{"text", text}};
                                          })},
               {"basis", overview.basis()},
               {"has_values", std::ranges::any_of(overview.current,
                                                  [](auto& one) { return !one.failures.empty(); })},
               {"several", runs.size() > 1},
               {"legend", legend_of(overview)},
               {"platforms", platforms},
               {"histories", histories.text},
               {"cut", not_shown(histories.left_out, "more history table")},
               {"runs", std::move(runs)}});
}

}  // namespace gdparity::reports
