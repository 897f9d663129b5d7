#pragma once

#include "formats/path.hpp"

namespace gdparity::inline formats {

/// The element of an array, or the value of a Dictionary's entry, at a position.
inline Value& child_at(Value& container, std::size_t position) {
  const Value& read = container;
  return const_cast<Value&>(read.is_dictionary() ? read.as_dictionary()[position].second
                                                 : read.as_array()[position]);
}

/// Finds the children of one container of a State, and holds the same for each of them.
class ChildIndex {
 public:
  static constexpr std::size_t kNone = SIZE_MAX;

  /// The position of the child that a path's step names, or `kNone`.
  std::size_t find(const Value& container, std::string_view step);
  /// Whether an index that is not kept would serve this container as well.
  static bool is_small(const Value& container) {
    return !container.is_dictionary() || container.as_dictionary().size() <= kLargestSmall;
  }
  /// The index of the child at `position`: made on demand, or else null where there is none yet.
  ChildIndex& make_below(std::size_t position);
  ChildIndex* below(std::size_t position) {
    return position < below_.size() ? &below_[position] : nullptr;
  }
  /// Drops the index of a child that is about to go, after closing the holes in it.
  void release(Value& child, std::size_t position);

  void append(Dictionary& entries, Value key, Value value);
  /// In a large Dictionary this leaves a hole, because moving the later entries costs its size.
  void erase(Value& container, std::size_t position);

  /// Says that there may be holes in or under this container.
  void mark_untidy() { untidy_ = true; }
  /// Closes them.
  void tidy(Value& container);

 private:
  static constexpr std::size_t kLargestSmall = 8;

  bool is_hole(std::size_t position) const { return position < holes_.size() && holes_[position]; }
  void enter(const Dictionary& entries, std::size_t position);
  void close_holes(Dictionary& entries);

  /// An open hash table of positions plus one. Empty until a large Dictionary is searched.
  std::vector<std::uint32_t> slots_;
  std::vector<ChildIndex> below_;
  std::vector<bool> holes_;
  std::uint32_t hole_count_ = 0;
  bool untidy_ = false;
};

}  // namespace gdparity::inline formats
