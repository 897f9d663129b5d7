#pragma once

#include <deque>
#include <vector>

#include "foreign/rows.hpp"

namespace gdparity::foreign {

/// A file's next rows, read as far ahead as is asked for, within a bound on memory.
class RowQueue {
 public:
  static constexpr std::size_t kMostRows = 4096;

  /// The rows that `is_left_out` marks are passed over.
  RowQueue(std::unique_ptr<RowReader> reader, std::vector<bool> is_left_out)
      : reader_(std::move(reader)), is_left_out_(std::move(is_left_out)) {}

  /// The row so many after the first; null past the end of the file or the bound.
  Row* at(std::size_t index) {
    return index < count_ || read_up_to(index) ? &rows_[index].first : nullptr;
  }
  /// Whether the file ends before that row.
  bool ends_before(std::size_t index) { return at(index) == nullptr && is_at_end_; }

  /// Drops the first row, which may have been moved from. The only one's memory serves the next.
  void pop() {
    bytes_ -= rows_.front().second;
    if (--count_ > 0) {
      rows_.pop_front();
    }
  }

 private:
  static constexpr std::size_t kMostBytes = 8 << 20;

  bool read_up_to(std::size_t index) {
    while (count_ <= index && !is_at_end_ && count_ < kMostRows && bytes_ <= kMostBytes) {
      auto& [row, bytes] = count_ < rows_.size() ? rows_.back() : rows_.emplace_back();
      is_at_end_ = !reader_->next(row);
      // The file may have grown since the marks were made.
      if (!is_at_end_ && (marks_used_ == is_left_out_.size() || !is_left_out_[marks_used_++])) {
        bytes_ += bytes = row.text().size() + row.fields.size() * sizeof(RowField);
        ++count_;
      }
    }
    return index < count_;
  }

  std::unique_ptr<RowReader> reader_;
  std::vector<bool> is_left_out_;
  std::size_t marks_used_ = 0;
  /// The rows with their sizes in memory, and perhaps a spare one.
  std::deque<std::pair<Row, std::size_t>> rows_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
  bool is_at_end_ = false;
};

}  // namespace gdparity::foreign
