#include <fmt/core.h>

#include <algorithm>

#include "files/kinds.hpp"
#include "foreign/row_tally.hpp"
#include "formats/value_text.hpp"

namespace gdparity {
namespace {

constexpr std::size_t kRowsForPrecision = 200;
constexpr Trail kRowItself;

RowQueue open_side(InputFile file, Side& side) {
  RowQueue rows(open_rows(std::move(file), side.layout));
  for (std::size_t index = 0; index < kRowsForPrecision && rows.at(index) != nullptr; ++index) {
    side.learn_precision(*rows.at(index));
  }
  return rows;
}

/// Titles may differ, but `hash 12` against `hash 34` may as well be a result that differs.
void require_no_result_in_titles(const Side& reference, const Side& actual, RowJudge& judge) {
  if (judge.ignores({.parent = &kRowItself, .name = "(title)"})) {
    return;
  }
  for (const std::string& first : reference.layout.title) {
    const std::size_t value = first.find_first_of("-0123456789:=");
    for (const std::string& second : actual.layout.title) {
      const bool has_same_label = value != std::string::npos &&
                                  value == second.find_first_of("-0123456789:=") &&
                                  second.starts_with(first.substr(0, value));
      Row expected;
      Row found;
      expected.reset(first, 1);
      found.reset(second, 1);
      if (has_same_label && std::ranges::count(actual.layout.title, first) == 0 &&
          !judge.are_alike(expected, found)) {
        throw Error(
            {actual.name, actual.layout.banner_lines + 1},
            fmt::format(
                "above the header it has `{}` where {} has `{}`, which may be a title or a result",
                second, reference.name, first),
            "If it is a title, give --ignore '(title)'.");
      }
    }
  }
}

}  // namespace

FileComparison compare_foreign(InputFile reference_file, InputFile actual_file,
                               const Leniency& leniency) {
  const auto [reference_layout, actual_layout] = sniff_layouts(reference_file, actual_file);
  Side reference{reference_file.name(), reference_layout};
  Side actual{actual_file.name(), actual_layout};
  RowQueue reference_rows = open_side(std::move(reference_file), reference);
  RowQueue actual_rows = open_side(std::move(actual_file), actual);
  if (reference_rows.at(0) == nullptr && actual_rows.at(0) == nullptr) {
    throw Error({reference.name}, "neither this file nor " + actual.name + " holds a case",
                "Check that the programs which write them ran to their end.");
  }

  RowJudge judge(reference, actual, leniency);
  require_no_result_in_titles(reference, actual, judge);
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
  for (const Side* side : {&reference, &actual}) {
    if (!side->layout.title.empty()) {
      result.notes.push_back(fmt::format("{} above the header of {} not compared",
                                         counted(side->layout.title.size(), "title row"),
                                         side->name));
    }
  }
  if (reference.layout.format == actual.layout.format &&
      reference.layout.has_header != actual.layout.has_header) {
    result.notes.emplace_back("only one table has a header, so columns are matched by position");
  }
  return result;
}

}  // namespace gdparity
