#pragma once

#include <map>
#include <optional>
#include <unordered_map>

#include "formats/path.hpp"

namespace gdparity {

/// Sets the value at a dotted path, or deletes it where there is no value.
struct Change {
  std::string path;
  std::optional<Value> value;
};

/// The changes that turn one Dictionary with text keys into another, in order.
std::vector<Change> changes_between(const Value& before, const Value& after);

/// A snapshot that follows changes, each at the cost of its path and not of the whole state.
/// A Dictionary of more than 64 keys loses its order when one is deleted.
class State {
 public:
  State() = default;
  explicit State(Value value) : value_(std::move(value)) {}

  const Value& value() const { return value_; }

  /// The value at a path, or null.
  const Value* find(std::string_view path);

  /// Applies a change, and returns the value that it replaced or deleted. Setting adds a key, or
  /// appends at an array's length; a missing parent, or nothing to delete, throws.
  std::optional<Value> apply(std::string_view path, std::optional<Value> value);

 private:
  using KeyIndex = std::unordered_map<std::string, std::size_t>;

  Value* child(Value& parent, std::string_view step, std::string_view prefix);
  KeyIndex* index_of(const Value& parent, std::string_view prefix);
  void insert(Value& parent, std::string_view step, std::string_view prefix, Value value);
  void erase(Value& parent, const Value& target, std::string_view step, std::string_view prefix);
  void forget_indexes(const std::string& prefix);

  Value value_ = Dictionary{};
  /// Where the keys of each large Dictionary stand, by the prefix of their paths.
  std::map<std::string, KeyIndex, std::less<>> indexes_;
};

}  // namespace gdparity
