#pragma once

#include <initializer_list>
#include <memory>

#include "base/files.hpp"
#include "formats/version.hpp"
#include "gdparity/protocol/value.hpp"

namespace gdparity::inline formats {

/// A piece of a JSON file that a person wrote, comments allowed. It knows its line, and whatever
/// is not as expected throws an Error that names it.
class Node {
 public:
  enum class Shape : std::uint8_t { kScalar, kArray, kObject };

  /// For a parser. All the nodes of a file share its name.
  Node(std::shared_ptr<const std::string> file, std::size_t line, Shape shape, Value scalar = {})
      : file_(std::move(file)), line_(line), shape_(shape), scalar_(std::move(scalar)) {}
  /// Appends an element, or a member with its key, and returns it.
  Node& add(Node&& child, std::string key = {});

  /// Reads a file. A key that stands twice in one object is refused.
  static Node read(const fs::path& path);
  /// Reads one of our own files, and checks its "gdparity" format version.
  static Node read_versioned(const fs::path& path);

  Place place() const { return {*file_, line_}; }
  std::size_t line() const { return line_; }
  /// Its key in the object that holds it.
  const std::string& key() const { return key_; }
  bool is_object() const { return shape_ == Shape::kObject; }
  bool is_array() const { return shape_ == Shape::kArray; }
  bool is_text() const { return scalar_.is_text(); }

  const std::vector<Node>& elements() const;
  const std::vector<Node>& members() const;
  const Node* find(std::string_view key) const;
  bool has(std::string_view key) const { return find(key) != nullptr; }
  const Node& at(std::string_view key) const;
  /// Refuses any other key, so that a typing mistake is never passed over.
  void allow_only(std::initializer_list<std::string_view> keys) const;

  /// The string as written.
  const std::string& text() const;
  std::int64_t integer(std::int64_t min = INT64_MIN, std::int64_t max = INT64_MAX) const;
  double number() const;
  bool flag() const;
  /// As its parser gave it.
  const Value& scalar() const { return scalar_; }
  /// As a game's value, in which "f32:..." is a float and {"$Vector2":[1,2]} a vector.
  Value value() const;

  std::string text_or(std::string_view key, const std::string& otherwise) const {
    return has(key) ? at(key).text() : otherwise;
  }
  std::int64_t integer_or(std::string_view key, std::int64_t otherwise, std::int64_t min,
                          std::int64_t max) const {
    return has(key) ? at(key).integer(min, max) : otherwise;
  }
  bool flag_or(std::string_view key, bool otherwise) const {
    return has(key) ? at(key).flag() : otherwise;
  }
  std::optional<Value> optional_value(std::string_view key) const {
    return has(key) ? std::optional(at(key).value()) : std::nullopt;
  }
  std::optional<std::int64_t> optional_integer(std::string_view key) const {
    return has(key) ? std::optional(at(key).integer()) : std::nullopt;
  }
  /// The elements of a list that may be left out.
  const std::vector<Node>& list(std::string_view key) const;
  std::vector<std::string> texts(std::string_view key) const;
  /// The members of an object that may be left out.
  const std::vector<Node>& entries(std::string_view key) const;

  /// Unless the condition holds, asks for `wanted` in its place, such as "a number".
  void require(bool holds, std::string_view wanted) const {
    if (!holds) {
      wrong_type(wanted);
    }
  }
  [[noreturn]] void fail(const std::string& problem, const std::string& cure) const;

 private:
  [[noreturn]] void wrong_type(std::string_view wanted) const;

  std::shared_ptr<const std::string> file_;
  std::size_t line_ = 0;
  std::string key_;
  Shape shape_ = Shape::kScalar;
  Value scalar_;
  std::vector<Node> children_;
};

/// Stands for an object that is left out.
extern const Node kEmptyObject;

/// The file itself, or all files in a folder and below it, in order. Git's and Finder's are not.
std::vector<fs::path> files_below(const fs::path& path);

/// Whether a file in a folder is read as JSON, and what to say of one that is not.
bool has_json_name(const fs::path& file);
inline constexpr char kNoJsonName[] =
    "it is not read: its name starts with a dot, or does not end in .json or .jsonc, with or "
    "without .gz";

}  // namespace gdparity::inline formats
