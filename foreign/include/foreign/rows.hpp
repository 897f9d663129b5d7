#pragma once

#include <memory>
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
  /// How many fields it takes up, itself included.
  std::uint32_t size = 1;
  /// Its key or column.
  std::string_view name;
  /// For a list or record, its whole text.
  std::string_view text;

  bool has_parts() const { return kind >= Kind::kList; }
  /// JSON has a decimal point, whatever the file around it has.
  char point(char of_file) const { return kind == Kind::kText ? of_file : '.'; }
  const RowField* first() const { return this + 1; }
  const RowField* after() const { return this + size; }
};

/// One case. Its fields point into its own storage, so it can be moved but not copied.
class Row {
 public:
  Row() = default;
  Row(Row&&) = default;
  Row& operator=(Row&&) = default;

  /// Makes it one field that holds a copy of `text`.
  void reset(std::string_view text, std::size_t at_line);
  /// Keeps text that was unescaped from the row's own.
  std::string_view keep(std::string_view unescaped);
  std::string_view text() const { return fields[0].text; }

  std::vector<RowField> fields;
  std::size_t line = 0;

 private:
  std::vector<char> text_;
  std::vector<char> unescaped_;
};

/// What a file's name and first lines say of it.
struct Layout {
  enum class Format : std::uint8_t { kText, kTable, kJsonLines, kJsonDocument };

  Format format = Format::kText;
  /// Whether the extension names the format.
  bool is_declared = false;
  /// The lines above a table, which are no cases.
  std::vector<std::string> title;
  /// A line feed for a table of one column.
  char delimiter = '\n';
  std::size_t columns = 1;
  bool has_header = false;
  bool has_empty_cells = false;
  /// The decimal mark of all its lines and cells.
  char point = '.';
  /// Whether it holds numbers such as 1,5, be they decimals or pairs.
  bool has_commas = false;

  bool is_json() const { return format >= Format::kJsonLines; }
};

/// The layouts of two files that are to be compared. Each helps to settle the other's.
/// `decimal` is "comma", "point" or empty.
std::pair<Layout, Layout> sniff_layouts(InputFile& first, InputFile& second,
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
