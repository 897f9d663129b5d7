#pragma once

#include <deque>

#include "formats/foreign.hpp"

namespace gdparity {

/// A file's next rows, read as far ahead as is asked for, within a bound on memory.
class RowQueue {
 public:
  static constexpr std::size_t kMostRows = 4096;

  explicit RowQueue(std::unique_ptr<RowReader> reader) : reader_(std::move(reader)) {}

  /// The row so many after the first; null past the end of the file or the bound.
  Row* at(std::size_t index) {
    return index < rows_.size() || read_up_to(index) ? &rows_[index] : nullptr;
  }
  /// Whether the file ends before that row.
  bool ends_before(std::size_t index) { return at(index) == nullptr && is_at_end_; }

  /// Drops the first row, which may have been moved from.
  void pop() {
    bytes_ -= sizes_.front();
    sizes_.pop_front();
    spare_ = std::move(rows_.front());
    rows_.pop_front();
  }

 private:
  static constexpr std::size_t kMostBytes = 8 << 20;

  bool read_up_to(std::size_t index) {
    while (rows_.size() <= index) {
      if (is_at_end_ || rows_.size() == kMostRows || bytes_ > kMostBytes) {
        return false;
      }
      is_at_end_ = !reader_->next(spare_);
      if (!is_at_end_) {
        sizes_.push_back(spare_.text().size() + spare_.fields.size() * sizeof(Field));
        bytes_ += sizes_.back();
        rows_.push_back(std::move(spare_));
      }
    }
    return true;
  }

  std::unique_ptr<RowReader> reader_;
  std::deque<Row> rows_;
  std::deque<std::size_t> sizes_;
  /// Its memory serves the next row.
  Row spare_;
  std::size_t bytes_ = 0;
  bool is_at_end_ = false;
};

}  // namespace gdparity
