#pragma once

#include <forward_list>
#include <memory>
#include <utility>
#include <vector>

#include "base/files.hpp"

// Dumps as people write them: JSON, JSON Lines, tables and printed text, as rows of one shape.
namespace gdparity::foreign {

/// One value of a row, still as text. What a list or record holds follows it.
struct RowField {
  enum class Kind : std::uint8_t {
    /// A line or a table's cell, in which values may stand among other text.
    kText,
    /// JSON's strings, and its numbers and keywords.
    kString,
    kWord,
    kList,
    kRecord
  };

  Kind kind = Kind::kText;
  /// A list or record so large that its parts stay text, for `Parts` to read one at a time.
  bool is_folded = false;
  /// Where the text is the bytes of a StoredValue's parts, the rest of that value.
  std::uint8_t stored_type = 0;
  bool has_object_keys = true;
  /// How many fields it takes up, itself included.
  std::uint32_t size = 1;
  /// Its key or column.
  std::string_view name;
  /// For a list or record, its whole text.
  std::string_view text;

  /// The text for a message.
  std::string_view shown() const { return stored_type != 0 ? "(a large stored value)" : text; }
  bool has_parts() const { return kind >= Kind::kList; }
  /// JSON has a decimal point, whatever the file around it has. So has a vector of Godot's, which a
  /// spreadsheet leaves alone.
  char point(char of_file) const {
    return of_file == '.' || kind != Kind::kText || is_vector_with_points() ? '.' : of_file;
  }
  bool is_vector_with_points() const;
  const RowField* after() const { return this + size; }
  /// What a stored `{"$Vector2":...}` or the like holds, or null if it is none.
  const RowField* inside_type() const;
};

/// One case. Its fields point into its own storage, so it can be moved but not copied.
class Row {
 public:
  Row() = default;
  Row(Row&&) = default;
  Row& operator=(Row&&) = default;

  /// Makes it one field that holds a copy of `text`.
  void reset(std::string_view text, std::size_t at_line);
  /// The same without a copy, for text that lies in `storage`.
  void reset(std::vector<char> storage, std::string_view text, std::size_t at_line);
  /// Keeps text that was unescaped from the row's own.
  std::string_view keep(std::string_view unescaped) { return unescaped_.emplace_front(unescaped); }
  std::string_view text() const { return fields[0].text; }

  std::vector<RowField> fields;
  std::size_t line = 0;

 private:
  std::vector<char> text_;
  std::forward_list<std::string> unescaped_;
};

/// The parts of a list or record, one after another.
class Parts {
 public:
  explicit Parts(const RowField& whole)
      : whole_(whole), unfolded_(whole.is_folded ? std::make_unique<Row>() : nullptr) {}

  /// Null at the end. A part of a folded field lasts until the next call.
  const RowField* next() {
    if (whole_.is_folded) {
      return whole_.stored_type != 0 ? unfold_stored() : unfold_json();
    }
    const RowField* part = position == whole_.size ? nullptr : &whole_ + position;
    position += part != nullptr ? part->size : 0;
    return part;
  }

  /// Goes back or on to the part at an earlier `position`.
  const RowField* from(std::uint32_t at) {
    position = at;
    return next();
  }

  /// Of the next part.
  std::uint32_t position = 1;

 private:
  const RowField* unfold_json();
  const RowField* unfold_stored();

  const RowField& whole_;
  std::unique_ptr<Row> unfolded_;
};

/// Another's file.
struct ForeignFile {
  InputFile text;
  /// Whether `store_var` wrote it.
  bool is_stored = false;
};

/// What a file's name and first lines say of it.
struct Layout {
  enum class Format : std::uint8_t { kText, kTable, kJsonLines, kJsonDocument };

  Format format = Format::kText;
  /// Whether the extension names the format.
  bool is_declared = false;
  bool is_stored = false;
  /// The lines above a table, which are no cases.
  std::vector<std::string> title;
  /// A line feed for a table of one column.
  char delimiter = '\n';
  std::size_t columns = 1;
  bool has_header = false;
  bool has_empty_cells = false;
  /// The decimal mark of all its lines and cells.
  char point = '.';
  /// Whether an option or a number shows that, which 1,500 does not.
  bool is_point_known = false;
  /// Whether it holds numbers such as 1,5, be they decimals or pairs.
  bool has_commas = false;

  bool is_json() const { return format >= Format::kJsonLines; }
  /// A table's cell without its thousands separators; empty unless it surely has some.
  std::string ungrouped(const RowField& cell) const;
};

Error unclear_mark(const Place& place, std::string_view number);

/// The layouts of two files that are to be compared. Each helps to settle the other's.
/// `decimal` is "comma", "point" or empty.
std::pair<Layout, Layout> sniff_layouts(ForeignFile& first, ForeignFile& second,
                                        std::string_view decimal);

/// Reads rows in the memory of one. Empty rows are none.
class RowReader {
 public:
  virtual ~RowReader() = default;
  /// Fills `row`, whose memory is used again; false at the end.
  virtual bool next(Row& row) = 0;
};

std::unique_ptr<RowReader> open_rows(InputFile file, const Layout& layout);

}  // namespace gdparity::foreign
