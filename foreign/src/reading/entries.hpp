#pragma once

#include <utility>

#include "base/files.hpp"
#include "gdparity/protocol/value.hpp"

namespace gdparity::foreign {

/// Finds where a value of JSON or of a ConfigFile ends, by its brackets and quotes alone.
class EndFinder {
 public:
  enum class Until : std::uint8_t { kEndOfValue, kEndOfElement, kEndOfList };

  explicit EndFinder(Until until) : until_(until) {}
  /// The size of what `text` starts with, if it ends there. It goes on where the last call stopped.
  std::optional<std::size_t> find(std::string_view text);

 private:
  Until until_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  /// What ends the string or comment that is open.
  char closer_ = '\0';
};

/// The elements of the list that a file is, or else its values one after another, unparsed. The
/// file is read once, since it may be a pipe, and in the memory of one entry.
class Entries {
 public:
  /// With `has_comments`, comments, commas and Godot's banner may stand between entries.
  Entries(InputFile file, bool has_comments);
  /// The elements of a list in memory, from behind its opening bracket.
  Entries(std::string_view elements, const Place& start);
  Entries(const Entries&) = delete;
  Entries& operator=(const Entries&) = delete;

  /// Valid until the next call of any kind.
  std::optional<std::string_view> next();
  /// Where the latest entry starts, or else the first.
  const Place& place() const { return place_; }
  bool is_list();
  bool has_more();
  /// From now on each line is an entry, which is faster.
  void read_by_lines() { by_lines_ = true; }
  /// The comments that were passed over since the last call.
  Array take_comments() { return std::exchange(now_.comments, {}); }

  /// Gives away the memory in which the latest entry lies.
  std::vector<char> release();

  /// Keeps all that is read from here on, for `rewind` to go back to.
  void look_ahead() { mark_ = now_; }
  void rewind();
  /// What is in memory, which since `look_ahead` only grows.
  std::string_view text() const { return text_; }
  /// The text that comes next: at least `size` bytes, if the file has them.
  std::string_view ahead(std::size_t size);

 private:
  enum class Stage : std::uint8_t { kStart, kValues, kFirstElement, kElements, kEnd };
  struct Position {
    std::size_t at = 0;
    std::size_t line = 1;
    Stage stage = Stage::kStart;
    Array comments;
  };

  bool fill();
  bool skip_gap();
  bool take(char wanted);
  std::size_t line_size();
  [[noreturn]] void expected(const std::string& wanted);

  std::optional<InputFile> file_;
  std::vector<char> buffer_;
  std::string_view text_;
  bool has_comments_ = true;
  bool by_lines_ = false;
  Position now_;
  std::optional<Position> mark_;
  Place place_;
};

}  // namespace gdparity::foreign
