#include <map>
#include <span>

#include "base/text.hpp"
#include "foreign/printed.hpp"
#include "formats/dump_blocks.hpp"
#include "reading/row_readers.hpp"

namespace gdparity::foreign {
namespace {

using Format = Layout::Format;

constexpr std::size_t kRowsSampled = 100;
constexpr std::size_t kRowsForMarks = 2000;
constexpr std::size_t kMostTitleRows = 5;

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

/// The start of a file.
struct Sample {
  ForeignFile& file;
  std::string_view text = file.text.head();
};

/// Nothing unless the sample is JSON as far as it goes.
std::optional<Format> json_format(const Sample& sample) {
  JsonCursor cursor(sample.text);
  if (cursor.peek() != '{' && cursor.peek() != '[') {
    return std::nullopt;
  }
  const std::size_t start = cursor.offset();
  try {
    check_json(cursor);
  } catch (const Error&) {
    const bool ran_out =
        sample.text.size() == InputFile::kHeadSize && cursor.offset() + 8 >= sample.text.size();
    return ran_out ? std::optional(Format::kJsonDocument) : std::nullopt;
  }
  const bool is_one_line = sample.text.find('\n', start) >= cursor.offset();
  if (cursor.peek() == '\0' || (!is_one_line && cursor.peek() == '{')) {
    return Format::kJsonDocument;
  }
  return is_one_line && (cursor.peek() == '{' || cursor.peek() == '[')
             ? std::optional(Format::kJsonLines)
             : std::nullopt;
}

bool is_value(const RowField& cell) {
  const bool is_vector = cell.text.find_first_of("(<") == 0 && read_printed(cell.text.substr(1));
  const bool is_id =
      !cell.text.empty() && cell.text.find_first_not_of("+0123456789") == std::string_view::npos;
  return is_vector || is_id || read_whole_printed(cell.text) ||
         read_whole_printed(cell.text, ',') || !without_groups(cell.text, '.').empty() ||
         !without_groups(cell.text, ',').empty();
}

bool holds_a_value(const Row& row) {
  return std::ranges::any_of(std::span(row.fields).subspan(1), is_value);
}

std::vector<Row> sample_rows(std::string_view text, char delimiter, std::size_t most) {
  std::vector<Row> rows;
  while (!text.empty() && rows.size() < most) {
    Row row;
    std::size_t end = text.find('\n');
    for (row.reset(text.substr(0, end), 0); !split_cells(row, delimiter) && end < text.size();) {
      end = text.find('\n', text.find('"', end));
      row.reset(text.substr(0, end), 0);
    }
    text = text.substr(std::min(end, text.size() - 1) + 1);
    if (filled_cells(row) > 0) {
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

/// The sample read as a table with one delimiter.
struct TableFit {
  Layout layout;
  /// The share of rows that have the commonest number of cells.
  double evenness = 0;
  /// Whether it would be taken for a table without an extension that says so.
  bool is_evident = false;
};

TableFit fit_table(const Sample& sample, char delimiter) {
  const std::vector<Row> rows = sample_rows(sample.text, delimiter, kRowsSampled);
  TableFit fit{{.format = Format::kTable, .delimiter = delimiter}};
  std::map<std::size_t, std::size_t, std::greater<>> widths{{1, 0}};
  for (const Row& row : rows) {
    ++widths[row.fields.size() - 1];
    fit.layout.has_empty_cells |= filled_cells(row) < row.fields.size() - 1;
  }
  const auto [columns, even_rows] =
      *std::ranges::max_element(widths, {}, [](const auto& width) { return width.second; });
  // A title is narrower than the header under it, or has one cell filled.
  std::size_t top = 0;
  while (top < rows.size() && columns > 1 &&
         (filled_cells(rows[top]) == 1 ||
          (!holds_a_value(rows[top]) && rows[top].fields.size() + 1 <= columns &&
           top + 1 < rows.size() && !holds_a_value(rows[top + 1])))) {
    ++top;
  }
  if (top == rows.size() || top > kMostTitleRows || holds_a_value(rows[top])) {
    top = 0;
  }
  if (!rows.empty()) {
    fit.layout.columns = columns;
    for (const Row& row : std::span(rows).first(top)) {
      const std::string_view text = trimmed(row.text());
      fit.layout.title.emplace_back(text.substr(0, text.find_last_not_of(delimiter) + 1));
    }
    fit.layout.has_header =
        !holds_a_value(rows[top]) && (columns == 1 || rows[top].fields.size() > 2);
    fit.evenness = columns > 1 ? static_cast<double>(even_rows) / (rows.size() - top) : 0;
    fit.is_evident = fit.evenness >= 0.9 && holds_a_value(rows[rows.size() / 2]);
    // One named column of decimal commas.
    if (delimiter == ',' && columns == 2 && !fit.layout.has_header && !holds_a_value(rows[0])) {
      fit.evenness = 0;
      fit.is_evident = false;
    }
  }
  return fit;
}

TableFit best_table(const Sample& sample) {
  TableFit best = fit_table(sample, '\n');
  // Commas come last and must fit better, because they may be decimal marks.
  for (const char delimiter : {'\t', ';', '|', ','}) {
    if (sample.text.find(delimiter) != std::string_view::npos) {
      const TableFit fit = fit_table(sample, delimiter);
      best = fit.evenness > best.evenness ? fit : best;
    }
  }
  return best;
}

Layout sniff_layout(const Sample& sample) {
  const fs::path name = lower_case(sample.file.text.name());
  const fs::path extension = (name.extension() == ".gz" ? name.stem() : name).extension();
  if (sample.file.is_stored) {
    return {Format::kJsonLines, true, true};
  }
  if (extension == ".jsonl" || extension == ".ndjson") {
    JsonCursor cursor(sample.text);
    // An indented array, whatever the name says.
    const bool is_document =
        cursor.take('[') && sample.text.substr(cursor.offset()).find_first_of("\r\n") == 0;
    return {is_document ? Format::kJsonDocument : Format::kJsonLines, true};
  }
  if (extension == ".csv" || extension == ".tsv") {
    Layout layout = best_table(sample).layout;
    layout.is_declared = true;
    return layout;
  }
  const std::optional<Format> json = json_format(sample);
  if (extension == ".json") {
    return {json.value_or(Format::kJsonDocument), true};
  }
  if (json) {
    return {*json};
  }
  const TableFit table = best_table(sample);
  // Printed Arrays and Dictionaries have even commas too.
  const bool is_bracketed = trimmed(sample.text).find_first_of("[{") == 0 &&
                            table.layout.delimiter == ',' && table.layout.title.empty();
  return table.is_evident && !is_bracketed ? table.layout : Layout{};
}

void settle(Layout& layout, const Sample& sample, const Layout& other) {
  const bool is_table = layout.format == Format::kTable;
  const bool other_is_table = other.format == Format::kTable;
  // Lines of text with vectors in them also have even commas, but no empty cells.
  const bool is_plain = !other.is_declared && !layout.has_header && !other.has_header &&
                        layout.delimiter == other.delimiter && !layout.has_empty_cells &&
                        !other.has_empty_cells;
  if (!layout.is_declared && other_is_table && other.is_declared &&
      layout.format == Format::kText) {
    layout = best_table(sample).layout;
  } else if (!layout.is_declared && ((is_table && is_plain) || ((is_table || layout.is_json()) &&
                                                                other.format == Format::kText))) {
    layout = {};
  }
  if (layout.format == Format::kTable && layout.delimiter == ',' && layout.columns == 2 &&
      other_is_table && other.columns == 1 && !layout.has_header) {
    layout = fit_table(sample, '\n').layout;
  }
}

/// The decimal marks that a sample's numbers may have.
struct Marks {
  bool point = false;
  bool comma = false;
  /// A number such as 1.500, and one such as 1,500: either is also how fifteen hundred is written.
  bool unclear_point = false;
  std::string unclear_comma;

  bool any_point() const { return point || unclear_point; }
  bool any_comma() const { return comma || !unclear_comma.empty(); }

  void add(std::string_view text, char mark) {
    PrintedTokens tokens(text, mark);
    for (Printed token = tokens.next(); token.kind != Printed::Kind::kEnd; token = tokens.next()) {
      if (!token.is_number() || token.text.find(mark) == std::string_view::npos) {
        continue;
      }
      if (without_groups(token.text, other_mark(mark)).empty()) {
        (mark == '.' ? point : comma) = true;
      } else if (mark == '.') {
        unclear_point = true;
      } else if (unclear_comma.empty()) {
        unclear_comma = token.text;
      }
    }
  }

  /// A cell such as 1.200,5 shows its mark, whatever its pieces look like. False for any other.
  bool add_grouped(std::string_view cell) {
    const bool has_point = without_groups(cell, '.').find('.') != std::string::npos;
    const bool has_comma = without_groups(cell, ',').find(',') != std::string::npos;
    point |= has_point;
    comma |= has_comma;
    return has_point || has_comma;
  }
};

Marks marks_in(const Sample& sample, const Layout& layout) {
  if (layout.is_stored) {
    return {.point = true};
  }
  Marks marks;
  const std::vector<Row> rows = sample_rows(sample.text, layout.delimiter, kRowsForMarks);
  for (const Row& row : std::span(rows).subspan(layout.title.size())) {
    for (const RowField& cell : std::span(row.fields).subspan(1)) {
      if ((layout.delimiter == ';' && cell.is_vector_with_points()) ||
          (layout.format == Format::kTable && marks.add_grouped(cell.text))) {
        continue;
      }
      marks.add(cell.text, '.');
      if (!layout.is_json()) {
        marks.add(cell.text, ',');
      }
    }
  }
  return marks;
}

/// As a pair, 3,4 is not 3,40. So it takes a reason to read them as decimals: the option,
/// semicolons between the cells, or another side that has points in their place.
void choose_point(Layout& layout, const Marks& own, const Marks& other, std::string_view decimal,
                  const Sample& sample) {
  layout.has_commas = own.any_comma() || own.unclear_point;
  // A table's 1.500 may be a spreadsheet's whole number, unless it is the other side that has
  // commas.
  const bool has_points =
      own.point || (own.unclear_point && (layout.format != Format::kTable || other.any_comma()));
  if (!decimal.empty()) {
    layout.point = decimal == "comma" && (own.any_comma() || !has_points) ? ',' : '.';
  } else if (own.any_comma() && !has_points &&
             (layout.delimiter == ';' || (other.any_point() && !other.any_comma()))) {
    if (!own.comma && layout.delimiter != ';') {
      const std::string_view above = sample.text.substr(0, sample.text.find(own.unclear_comma));
      throw unclear_mark({sample.file.text.name(), count_lines(above) + 1}, own.unclear_comma);
    }
    layout.point = ',';
  }
  layout.is_point_known = !decimal.empty() || (layout.point == '.' ? own.point : own.comma);
}

}  // namespace

std::string Layout::ungrouped(const RowField& cell) const {
  std::string plain = format == Format::kTable ? without_groups(cell.text, point) : "";
  return plain.empty() || is_point_known || !read_whole_printed(cell.text, other_mark(point))
             ? plain
             : "";
}

Error unclear_mark(const Place& place, std::string_view number) {
  return {place,
          fmt::format("`{}` may have a decimal {} or a thousands separator", number,
                      number.find(',') != number.npos ? "comma" : "point"),
          "Say which mark starts the decimals: --decimal comma or --decimal point."};
}

std::pair<Layout, Layout> sniff_layouts(ForeignFile& first, ForeignFile& second,
                                        std::string_view decimal) {
  const Sample first_sample{first};
  const Sample second_sample{second};
  const std::pair alone(sniff_layout(first_sample), sniff_layout(second_sample));
  std::pair settled = alone;
  settle(settled.first, first_sample, alone.second);
  settle(settled.second, second_sample, alone.first);
  const std::pair marks(marks_in(first_sample, settled.first),
                        marks_in(second_sample, settled.second));
  choose_point(settled.first, marks.first, marks.second, decimal, first_sample);
  choose_point(settled.second, marks.second, marks.first, decimal, second_sample);
  return settled;
}

}  // namespace gdparity::foreign
