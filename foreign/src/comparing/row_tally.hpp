#pragma once

#include "compare/diagnosis.hpp"
#include "comparing/row_judge.hpp"
#include "comparing/row_queue.hpp"

namespace gdparity::foreign {

/// Adds up the comparison of two foreign dumps.
class RowTally {
 public:
  RowTally(RowJudge& judge, const Side& reference, const Side& actual)
      : judge_(judge), reference_(reference), actual_(actual) {}

  void add(const Row& expected, const Row& actual, Match match);
  void add_unpaired(const Row& row, bool is_missing);
  FileComparison finish() &&;

  /// Equal for rows that match, and for most that nearly do.
  std::uint64_t sketch(const Row& row, bool is_reference) const;

 private:
  void examine(const Row& expected, const Row& actual);
  std::vector<Cause> causes() const;

  RowJudge& judge_;
  const Side& reference_;
  const Side& actual_;
  FileComparison result_;
  std::vector<Example> lossy_examples_;
  compare::Diagnosis by_row_;
  /// A few long rows, such as one JSON object, show their pattern only value by value.
  compare::Diagnosis by_value_;
  /// The sketches of missing rows less those of extra ones.
  std::uint64_t unpaired_balance_ = 0;
  bool ends_unpaired_ = false;
  /// The cases that differ and are only warnings or stack lines.
  std::uint64_t log_lines_ = 0;
};

/// Pairs the rows in order, and finds those that one side has inserted or left out.
void align_in_order(RowQueue& reference, RowQueue& actual, RowJudge& judge, RowTally& tally);

/// Pairs the rows that have the same keys, in any order.
void align_by_key(RowQueue& reference, RowQueue& actual, const std::array<const Side*, 2>& sides,
                  const std::vector<std::string>& keys, RowJudge& judge, RowTally& tally);

/// Of the rows that share their keys, only the last. The file is read beforehand to find those.
std::unique_ptr<RowReader> last_rows(std::unique_ptr<RowReader> rows,
                                     const std::function<std::unique_ptr<RowReader>()>& reopen,
                                     const std::vector<std::string>& keys, Side& side);

}  // namespace gdparity::foreign
