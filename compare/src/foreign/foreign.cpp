#include <fmt/core.h>

#include "files/kinds.hpp"
#include "foreign/row_tally.hpp"
#include "formats/value_text.hpp"

namespace gdparity {
namespace {

constexpr std::size_t kRowsForPrecision = 200;

RowQueue open_side(InputFile file, Side& side) {
  RowQueue rows(open_rows(std::move(file), side.layout));
  for (std::size_t index = 0; index < kRowsForPrecision && rows.at(index) != nullptr; ++index) {
    side.learn_precision(*rows.at(index));
  }
  return rows;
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
  for (const Side* side : {&reference, &actual}) {
    if (side->layout.title_rows > 0) {
      result.notes.push_back(fmt::format("{} above the header of {} not compared",
                                         counted(side->layout.title_rows, "title row"),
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
