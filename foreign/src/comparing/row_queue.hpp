#pragma once

#include <vector>

#include "foreign/rows.hpp"

namespace gdparity::foreign {

/// A file's next rows, read as far ahead as is asked for, within a bound on memory.
class RowQueue {
 public:
  static constexpr std::size_t kMostRows = 4096;

  explicit RowQueue(std::unique_ptr<RowReader> reader) : reader_(std::move(reader)) {}

  /// The row so many after the first; null past the end of the file or the bound.
  Row* at(std::size_t index) {
    return index < count_ || read_up_to(index) ? &slot(index)->row : nullptr;
  }
  /// Whether the file ends before that row.
  bool ends_before(std::size_t index) { return at(index) == nullptr && is_at_end_; }

  /// Drops the first row, which may have been moved from.
  void pop() {
    bytes_ -= slot(0)->bytes;
    spare_ = std::move(slot(0));
    ++first_;
    --count_;
  }

 private:
  static constexpr std::size_t kMostBytes = 8 << 20;

  struct Entry {
    Row row;
    std::size_t bytes = 0;
  };

  std::unique_ptr<Entry>& slot(std::size_t index) { return ring_[(first_ + index) % kMostRows]; }

  bool read_up_to(std::size_t index) {
    while (count_ <= index) {
      if (is_at_end_ || count_ == kMostRows || bytes_ > kMostBytes) {
        return false;
      }
      if (!spare_) {
        spare_ = std::make_unique<Entry>();
      }
      Row& row = spare_->row;
      is_at_end_ = !reader_->next(row);
      if (!is_at_end_) {
        spare_->bytes = row.text().size() + row.fields.size() * sizeof(RowField);
        bytes_ += spare_->bytes;
        slot(count_++) = std::move(spare_);
      }
    }
    return true;
  }

  std::unique_ptr<RowReader> reader_;
  std::vector<std::unique_ptr<Entry>> ring_{kMostRows};
  std::size_t first_ = 0;
  std::size_t count_ = 0;
  /// Its memory serves the next row.
  std::unique_ptr<Entry> spare_;
  std::size_t bytes_ = 0;
  bool is_at_end_ = false;
};

}  // namespace gdparity::foreign
