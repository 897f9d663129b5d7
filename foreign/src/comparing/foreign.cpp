#include <algorithm>

#include "base/text.hpp"
#include "comparing/row_tally.hpp"
#include "foreign/compare_paths.hpp"
#include "formats/value_text.hpp"
#include "reading/foreign_file.hpp"

namespace gdparity::foreign {
namespace {

constexpr std::size_t kRowsForPrecision = 200;

ForeignFile open_as_rows(InputFile file, const compare::Leniency& leniency,
                         std::uint64_t& log_lines) {
  return open_foreign(std::move(file), true,
                      leniency.ignores("(log lines)") ? &log_lines : nullptr);
}

RowQueue open_side(ForeignFile file, Side& side, const compare::Leniency& leniency) {
  std::optional<std::vector<bool>> is_replaced;
  // A rollback reaches back only a little, so a log takes flat memory.
  for (std::size_t reach = 1 << 15; leniency.options().last && !is_replaced; reach = SIZE_MAX) {
    std::uint64_t log_lines = 0;
    const auto scout =
        open_rows(open_as_rows(InputFile(side.name), leniency, log_lines).text, side.layout);
    is_replaced = find_replaced(*scout, leniency.options().keys, side, reach);
    side.replaced = is_replaced ? std::ranges::count(*is_replaced, true) : 0;
  }
  RowQueue rows(open_rows(std::move(file.text), side.layout),
                is_replaced.value_or(std::vector<bool>()));
  for (std::size_t index = 0; index < kRowsForPrecision && rows.at(index) != nullptr; ++index) {
    side.learn_precision(*rows.at(index));
  }
  return rows;
}

/// The lines above a table's rows that are not matched as a header.
std::vector<std::string> titles_of(const Side& side, RowQueue& rows, const Side& other) {
  std::vector<std::string> titles = side.layout.title;
  // Excel's `sep=;`.
  std::erase(titles, "sep=");
  if (side.layout.has_header && !other.layout.has_header && !other.layout.is_json() &&
      rows.at(0) != nullptr) {
    std::string& header = titles.emplace_back();
    for (const RowField& cell : rows.at(0)->fields) {
      header.append(header.empty() ? "" : " ").append(cell.name);
    }
  }
  return titles;
}

/// How the titles differ, if they may be results: `VICTORY` against `DEFEAT`, or `damage 120`
/// against nothing.
std::string title_difference(std::vector<std::string> first, std::vector<std::string> second,
                             RowJudge& judge) {
  auto from = second.begin();
  std::erase_if(first, [&](const std::string& title) {
    const auto partner = std::find_if(from, second.end(), [&](const std::string& other) {
      Row expected;
      Row actual;
      expected.reset(title, 1);
      actual.reset(other, 1);
      return title == other || judge.judge(expected, actual) == Match::kEqual;
    });
    const bool is_found = partner != second.end();
    from = is_found ? second.erase(partner) : from;
    return is_found;
  });
  const std::string expected = separated(first, " / ");
  const std::string actual = separated(second, " / ");
  if ((first.empty() || second.empty()) && std::ranges::none_of(expected + actual, is_digit)) {
    return {};
  }
  return fmt::format("above the table the reference has `{}` and the actual file `{}`", expected,
                     actual);
}

}  // namespace

FileComparison compare_foreign(InputFile first, InputFile second,
                               const compare::Leniency& leniency) {
  std::uint64_t log_lines = 0;
  ForeignFile reference_file = open_as_rows(std::move(first), leniency, log_lines);
  ForeignFile actual_file = open_as_rows(std::move(second), leniency, log_lines);
  const auto [reference_layout, actual_layout] =
      sniff_layouts(reference_file, actual_file, leniency.options().decimal);
  Side reference{reference_file.text.name(), reference_layout};
  Side actual{actual_file.text.name(), actual_layout};
  RowQueue reference_rows = open_side(std::move(reference_file), reference, leniency);
  RowQueue actual_rows = open_side(std::move(actual_file), actual, leniency);
  if (reference_rows.at(0) == nullptr && actual_rows.at(0) == nullptr) {
    throw Error({reference.name}, "neither this file nor " + actual.name + " holds a case",
                "Check that the programs which write them ran to their end.");
  }

  RowJudge judge(reference, actual, leniency);
  const std::string titles = title_difference(titles_of(reference, reference_rows, actual),
                                              titles_of(actual, actual_rows, reference), judge);
  RowTally tally(judge);
  const std::vector<std::string>& keys = leniency.options().keys;
  if (keys.empty()) {
    align_in_order(reference_rows, actual_rows, judge, tally);
  } else {
    align_by_key(reference_rows, actual_rows, {&reference, &actual}, keys, judge, tally);
  }
  FileComparison result = std::move(tally).finish();
  if (!keys.empty()) {
    // Rows that were matched by key have no place to be shifted from.
    std::erase_if(result.causes, [](const Cause& cause) { return cause.id == "stream-offset"; });
  }
  const CaseCounts& counts = result.counts;
  if (keys.empty() && counts.changed > 0 && counts.missing + counts.extra >= RowQueue::kMostRows) {
    result.notes.push_back(
        fmt::format("after a gap of {} or more, only --key finds which rows belong together",
                    counted(RowQueue::kMostRows, "row")));
  }
  result.ignored += log_lines;
  if (reference.replaced + actual.replaced > 0) {
    result.notes.push_back(
        fmt::format("--last passed over {} of the reference and {} of the actual file",
                    counted(reference.replaced, "row"), counted(actual.replaced)));
  }
  if (!titles.empty()) {
    leniency.doubt_title(titles, result);
  }
  // What was read as pairs may be decimals.
  result.as_printed |= reference.layout.has_commas;
  if (reference.layout.format == actual.layout.format &&
      reference.layout.has_header != actual.layout.has_header) {
    result.notes.emplace_back("only one table has a header, so columns are matched by position");
  }
  return result;
}

}  // namespace gdparity::foreign
