#include <algorithm>

#include "base/text.hpp"
#include "comparing/row_tally.hpp"
#include "foreign/compare_paths.hpp"
#include "formats/value_text.hpp"

namespace gdparity::foreign {
namespace {

constexpr std::size_t kRowsForPrecision = 200;

RowQueue open_side(InputFile file, Side& side) {
  RowQueue rows(open_rows(std::move(file), side.layout));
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
  const std::string expected = fmt::format("{}", fmt::join(first, " / "));
  const std::string actual = fmt::format("{}", fmt::join(second, " / "));
  if ((first.empty() || second.empty()) && std::ranges::none_of(expected + actual, is_digit)) {
    return {};
  }
  return fmt::format("above the table the reference has `{}` and the actual file `{}`", expected,
                     actual);
}

}  // namespace

FileComparison compare_foreign(InputFile reference_file, InputFile actual_file,
                               const compare::Leniency& leniency) {
  const auto [reference_layout, actual_layout] =
      sniff_layouts(reference_file, actual_file, leniency.options().decimal);
  Side reference{reference_file.name(), reference_layout};
  Side actual{actual_file.name(), actual_layout};
  RowQueue reference_rows = open_side(std::move(reference_file), reference);
  RowQueue actual_rows = open_side(std::move(actual_file), actual);
  if (reference_rows.at(0) == nullptr && actual_rows.at(0) == nullptr) {
    throw Error({reference.name}, "neither this file nor " + actual.name + " holds a case",
                "Check that the programs which write them ran to their end.");
  }

  RowJudge judge(reference, actual, leniency);
  const std::string titles = title_difference(titles_of(reference, reference_rows, actual),
                                              titles_of(actual, actual_rows, reference), judge);
  RowTally tally(judge, reference, actual);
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
