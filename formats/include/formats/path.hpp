#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "gdparity/protocol/value.hpp"

// Dotted paths such as `players.p1.position.x`, with a backslash before a dot or backslash in a
// key.
namespace gdparity::inline formats {

/// A Dictionary key or an index as text, and the same as one step of a path.
std::string key_text(const Value& key);
std::string path_step(const Value& key);

/// The step for part `index` of an array or engine value: `x` or `y` in a vector, else the index.
std::string part_step(const Value& container, std::size_t index);

/// `parent.step`, or `step` alone under the root, whose path is empty.
std::string join_path(std::string_view parent, std::string_view step);

/// Takes a path apart, step by step.
class PathSteps {
 public:
  explicit PathSteps(std::string_view path) : path_(path) {}

  bool done() const { return next_ > path_.size(); }
  /// The next step without its backslashes, valid until the next call.
  std::string_view next();
  /// The path up to the latest step, with its final dot: what all of that step's siblings share.
  std::string_view prefix() const { return path_.substr(0, start_); }

 private:
  std::string_view path_;
  std::size_t start_ = 0;
  std::size_t next_ = 0;
  std::string unescaped_;
};

/// All the steps; none for the root.
std::vector<std::string> steps_of(std::string_view path);

/// The child of an array, Dictionary or engine value that one step names, or null.
const Value* find_child(const Value& parent, std::string_view step);

/// The value at a path, or null.
const Value* find_path(const Value& root, std::string_view path);
Value* find_path(Value& root, std::string_view path);

/// Whether `name` fits `pattern`, in which `*` stands for any text and `?` for one character.
bool matches_glob(std::string_view pattern, std::string_view name);

}  // namespace gdparity::inline formats
