#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace gd::abi {

/// The numbers below a count, with as much of a range as a pick or a binary search needs. clang 14
/// cannot compile libstdc++ 12's std::views::iota.
class Indices {
 public:
  struct Iterator {
    using iterator_category = std::random_access_iterator_tag;
    using value_type = std::int32_t;
    using difference_type = std::int32_t;
    using pointer = void;
    using reference = std::int32_t;

    std::int32_t operator*() const { return index; }
    std::int32_t operator[](std::int64_t ahead) const {
      return index + static_cast<std::int32_t>(ahead);
    }
    Iterator& operator+=(std::int32_t ahead) {
      index += ahead;
      return *this;
    }
    Iterator& operator++() { return *this += 1; }
    Iterator& operator--() { return *this += -1; }

    std::int32_t index = 0;
  };

  explicit Indices(std::int32_t count) : count_(std::max(count, 0)) {}

  static Iterator begin() { return {}; }
  std::int32_t size() const { return count_; }

 private:
  std::int32_t count_;
};

}  // namespace gd::abi
