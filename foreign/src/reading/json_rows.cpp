#include <functional>
#include <utility>

#include "foreign/printed.hpp"
#include "formats/dump_blocks.hpp"
#include "reading/entries.hpp"
#include "reading/row_readers.hpp"

namespace gdparity::foreign {
namespace {

std::string_view checked_word(JsonCursor& cursor) {
  const std::string_view word = cursor.word();
  if (!read_json_word(word)) {
    throw Error("`" + std::string(word.substr(0, 40)) + "` is no JSON value");
  }
  return word;
}

void append_value(JsonCursor& cursor, std::string_view name, Row& row, std::string_view text) {
  // An escaped string lies in a scratch buffer, outside the row's text.
  const auto lasting = [&](std::string_view piece) {
    const bool is_inside = std::greater_equal()(piece.data(), text.data()) &&
                           std::less()(piece.data(), text.data() + text.size());
    return is_inside ? piece : row.keep(piece);
  };
  const char first = cursor.peek();
  const std::size_t start = cursor.offset();
  const std::size_t index = row.fields.size();
  RowField field{.name = lasting(name)};
  row.fields.emplace_back();
  if (first == '"') {
    std::string scratch;
    field.kind = RowField::Kind::kString;
    field.text = lasting(cursor.string(scratch));
  } else if (first == '[' || first == '{') {
    field.kind = first == '[' ? RowField::Kind::kList : RowField::Kind::kRecord;
    if (first == '[') {
      cursor.each_element([&] { append_value(cursor, text.substr(0, 0), row, text); });
    } else {
      cursor.each_member([&](std::string_view key) { append_value(cursor, key, row, text); });
    }
    field.size = row.fields.size() - index;
    field.text = text.substr(start, cursor.offset() - start);
  } else {
    field.kind = RowField::Kind::kWord;
    field.text = checked_word(cursor);
  }
  row.fields[index] = field;
}

/// The elements of one array, or one or more other values.
class JsonDocument : public RowReader {
 public:
  explicit JsonDocument(InputFile file) : entries_(std::move(file), false) {}

  bool next(Row& row) override {
    const std::optional<std::string_view> entry = entries_.next();
    if (!entry) {
      return false;
    }
    row.reset(*entry, entries_.place().line);
    const std::string_view text = row.text();
    JsonCursor cursor(text);
    try {
      parse_json_row(row, cursor);
    } catch (const Error& error) {
      throw Error({entries_.place().file, row.line + count_lines(text.substr(0, cursor.offset()))},
                  error.problem(),
                  "Mend the JSON, or give the file another extension to compare it as text.");
    }
    // An empty object holds no case, any more than an empty array does.
    return !std::exchange(is_first_, false) || !text.starts_with('{') || row.fields.size() > 1 ||
           entries_.is_list() || entries_.has_more();
  }

 private:
  Entries entries_;
  bool is_first_ = true;
};

}  // namespace

void parse_json_row(Row& row, JsonCursor& cursor) {
  const std::string_view text = row.text();
  row.fields.clear();
  append_value(cursor, text.substr(0, 0), row, text);
  cursor.finish();
}

void check_json(JsonCursor& cursor) {
  const char first = cursor.peek();
  if (first == '[') {
    cursor.each_element([&] { check_json(cursor); });
  } else if (first == '{') {
    cursor.each_member([&](std::string_view) { check_json(cursor); });
  } else if (first == '"') {
    cursor.skip();
  } else {
    checked_word(cursor);
  }
}

std::unique_ptr<RowReader> open_json_document(InputFile file) {
  return std::make_unique<JsonDocument>(std::move(file));
}

}  // namespace gdparity::foreign
