#include <functional>
#include <utility>

#include "foreign/printed.hpp"
#include "formats/dump_blocks.hpp"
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
  explicit JsonDocument(LineReader lines) : place_(lines.place()) {
    ++place_.line;
    while (const std::optional<std::string_view> line = lines.next()) {
      text_.append(*line).push_back('\n');
      if (text_.size() > kMaxTextSize) {
        throw Error({place_.file}, "the document is too large to read whole",
                    "Write it as JSON Lines, one case a line.");
      }
    }
    cursor_ = JsonCursor(text_);
    in_array_ = cursor_.take('[');
  }

  bool next(Row& row) override {
    try {
      if (!has_next()) {
        cursor_.finish();
        return false;
      }
      cursor_.peek();
      advance_place();
      const JsonCursor start = cursor_;
      row.reset(cursor_.skip(), place_.line);
      try {
        parse_json_row(row);
      } catch (const Error&) {
        // Again on the whole text, to find the line.
        cursor_ = start;
        check_json(cursor_);
        throw;
      }
      return true;
    } catch (const Error& error) {
      advance_place();
      throw Error(place_, error.problem(),
                  "Mend the JSON, or give the file another extension to compare it as text.");
    }
  }

 private:
  bool has_next() {
    const bool is_first = std::exchange(is_first_, false);
    if (!in_array_) {
      // An empty object holds no case, any more than an empty array does.
      JsonCursor ahead = cursor_;
      if (is_first && ahead.take('{') && ahead.take('}') && ahead.peek() == '\0') {
        cursor_ = ahead;
      }
      return cursor_.peek() != '\0';
    }
    in_array_ = !cursor_.take(']');
    if (in_array_ && !is_first) {
      cursor_.expect(',');
    }
    return in_array_;
  }

  void advance_place() {
    place_.line +=
        count_lines(std::string_view(text_).substr(counted_, cursor_.offset() - counted_));
    counted_ = cursor_.offset();
  }

  Place place_;
  std::string text_;
  JsonCursor cursor_{""};
  std::size_t counted_ = 0;
  bool in_array_ = false;
  bool is_first_ = true;
};

}  // namespace

void parse_json_row(Row& row) {
  const std::string_view text = row.text();
  JsonCursor cursor(text);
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

std::unique_ptr<RowReader> open_json_document(LineReader lines) {
  return std::make_unique<JsonDocument>(std::move(lines));
}

}  // namespace gdparity::foreign
