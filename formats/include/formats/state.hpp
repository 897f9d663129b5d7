#pragma once

#include <optional>

#include "formats/child_index.hpp"

namespace gdparity::inline formats {

/// Sets the value at a dotted path, or deletes it where there is no value.
struct Change {
  std::string path;
  std::optional<Value> value;
};

/// The changes that turn one Dictionary with text keys into another, in order.
std::vector<Change> changes_between(const Value& before, const Value& after);

/// A snapshot that follows changes, each at the cost of its path and not of the whole state.
/// Dictionaries keep Godot's order. What `value` and `find` return lasts until the next change.
class State {
 public:
  State() = default;
  explicit State(Value value) : value_(std::move(value)) {}

  const Value& value() const {
    index_.tidy(value_);
    return value_;
  }

  /// The value at a path, or null.
  const Value* find(std::string_view path);

  /// Applies a change, and returns the value that it replaced or deleted. Setting adds a key, or
  /// appends at an array's length; a missing parent, or nothing to delete, throws.
  std::optional<Value> apply(std::string_view path, std::optional<Value> value);

 private:
  struct Spot;
  Spot walk(std::string_view path, PathSteps& steps, bool may_leave_hole,
            bool make_indexes = false);
  static void insert(const Spot& spot, std::string_view path, Value value);

  // Closing holes changes nothing that a caller can see.
  mutable Value value_ = Dictionary{};
  mutable ChildIndex index_;
  /// Stands in for the index of each small container with no large one under it, and stays empty.
  ChildIndex no_index_;
};

}  // namespace gdparity::inline formats
