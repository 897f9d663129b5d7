#pragma once

#include "compare/diagnosis.hpp"
#include "comparing/row_judge.hpp"
#include "comparing/row_queue.hpp"

namespace gdparity::foreign {

/// Adds up the comparison of two foreign dumps.
class RowTally {
 public:
  explicit RowTally(RowJudge& judge) : judge_(judge) {}

  void add(const Row& expected, const Row& actual, Match match);
  void add_unpaired(const Row& row, bool is_missing);
  FileComparison finish() &&;

 private:
  void examine(const Row& expected, const Row& actual);
  std::vector<Cause> causes() const;

  RowJudge& judge_;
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

/// For each row, whether a later one has its keys. Only the `reach` highest keys are remembered;
/// nothing if that turns out to be too few.
std::optional<std::vector<bool>> find_replaced(RowReader& rows,
                                               const std::vector<std::string>& keys,
                                               const Side& side, std::size_t reach);

}  // namespace gdparity::foreign
