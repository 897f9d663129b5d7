#include "base/text.hpp"
#include "reading/row_readers.hpp"

// Cells are split here and not by libcsv, whose call for each byte costs more than all the rest of
// a comparison.
namespace gdparity::foreign {
namespace {

/// Where the quote that closes a cell stands; a doubled quote is part of the cell.
std::size_t closing_quote(std::string_view text, std::size_t at) {
  while ((at = text.find('"', at)) != std::string_view::npos && text.substr(at, 2) == "\"\"") {
    at += 2;
  }
  return at;
}

std::string_view unquoted(std::string_view inside, Row& row) {
  if (inside.find('"') == std::string_view::npos) {
    return inside;
  }
  std::string plain;
  for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2 : 1) {
    plain += inside[at];
  }
  return row.keep(plain);
}

class Table : public RowReader {
 public:
  Table(LineReader lines, const Layout& layout) : lines_(std::move(lines)), layout_(layout) {
    for (std::size_t row = 0; row < layout.title.size() + (layout.has_header ? 1 : 0); ++row) {
      next_filled(header_);
    }
    if (layout.has_header) {
      drop_empty_cells_beyond(1, header_);
      layout_.columns = header_.fields.size() - 1;
    }
  }

  bool next(Row& row) override {
    if (!next_filled(row)) {
      return false;
    }
    // Spreadsheets add and drop empty cells at a row's end.
    drop_empty_cells_beyond(layout_.columns, row);
    row.fields.resize(std::max(row.fields.size(), layout_.columns + 1));
    for (std::size_t cell = 1; layout_.has_header && cell <= layout_.columns; ++cell) {
      row.fields[cell].name = header_.fields[cell].text;
    }
    row.fields[0].kind = layout_.has_header ? RowField::Kind::kRecord : RowField::Kind::kList;
    row.fields[0].size = row.fields.size();
    return true;
  }

 private:
  static void drop_empty_cells_beyond(std::size_t columns, Row& row) {
    while (row.fields.size() > columns + 1 && row.fields.back().text.empty()) {
      row.fields.pop_back();
    }
  }

  bool next_filled(Row& row) {
    while (const std::optional<std::string_view> line = lines_.next()) {
      row.reset(*line, lines_.line());
      while (!split_cells(row, layout_.delimiter)) {
        read_on_in_quotes(row);
      }
      if (filled_cells(row) > 0) {
        return true;
      }
    }
    return false;
  }

  /// Adds lines to the row, up to one that may close the quote.
  void read_on_in_quotes(Row& row) {
    std::string text(row.text());
    while (const std::optional<std::string_view> line = lines_.next()) {
      if (text.append("\n").append(*line).size() > kMaxTextSize) {
        break;
      }
      if (std::ranges::count(*line, '"') % 2 == 1) {
        return row.reset(text, row.line);
      }
    }
    throw Error({lines_.place().file, row.line}, "a cell's opening quote is never closed",
                "Close it, or write a quote inside a quoted cell twice. Was the file cut off?");
  }

  LineReader lines_;
  Layout layout_;
  Row header_;
};

}  // namespace

bool split_cells(Row& row, char delimiter) {
  std::string_view rest = row.text();
  while (true) {
    std::size_t end = rest.find(delimiter);
    std::string_view cell = trimmed(rest.substr(0, end));
    if (cell.starts_with('"')) {
      rest.remove_prefix(cell.data() - rest.data());
      const std::size_t close = closing_quote(rest, 1);
      if (close == std::string_view::npos) {
        return false;
      }
      end = rest.find(delimiter, close);
      cell = trimmed(rest.substr(0, end));
      cell = cell.size() == close + 1 ? unquoted(cell.substr(1, close - 1), row) : cell;
    }
    row.fields.emplace_back().text = cell;
    if (end == std::string_view::npos) {
      return true;
    }
    rest.remove_prefix(end + 1);
  }
}

std::size_t filled_cells(const Row& row) {
  return std::count_if(row.fields.begin() + 1, row.fields.end(),
                       [](const RowField& cell) { return !cell.text.empty(); });
}

std::unique_ptr<RowReader> open_table(LineReader lines, const Layout& layout) {
  return std::make_unique<Table>(std::move(lines), layout);
}

}  // namespace gdparity::foreign
