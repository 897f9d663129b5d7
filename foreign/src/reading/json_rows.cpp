#include <functional>
#include <utility>

#include "foreign/printed.hpp"
#include "formats/dump_blocks.hpp"
#include "reading/entries.hpp"
#include "reading/foreign_file.hpp"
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

struct RowParser {
  /// A field takes several times the memory of its text.
  static constexpr std::size_t kMostFields = 1 << 16;

  Row& row;
  JsonCursor& cursor;
  std::string_view text;
  /// Whether the text is known to be JSON.
  bool is_checked = false;

  /// An escaped string lies in a scratch buffer, outside the row's text.
  std::string_view lasting(std::string_view piece) const {
    const bool is_inside = std::greater_equal()(piece.data(), text.data()) &&
                           std::less()(piece.data(), text.data() + text.size());
    return is_inside ? piece : row.keep(piece);
  }

  void append(std::string_view name) const {
    const char first = cursor.peek();
    const std::size_t index = row.fields.size();
    RowField field{.name = lasting(name)};
    row.fields.emplace_back();
    if (first == '"') {
      std::string scratch;
      field.kind = RowField::Kind::kString;
      field.text = lasting(cursor.string(scratch));
    } else if (first == '[' || first == '{') {
      append_parts(field, index);
    } else {
      field.kind = RowField::Kind::kWord;
      field.text = is_checked ? cursor.word() : checked_word(cursor);
    }
    row.fields[index] = field;
  }

  void append_parts(RowField& field, std::size_t index) const {
    const std::size_t start = cursor.offset();
    const auto append_part = [&](std::string_view name) {
      field.is_folded = row.fields.size() - index > kMostFields;
      if (!field.is_folded) {
        append(name);
      } else if (is_checked) {
        cursor.skip();
      } else {
        check_json(cursor);
      }
    };
    field.kind = cursor.peek() == '[' ? RowField::Kind::kList : RowField::Kind::kRecord;
    if (field.kind == RowField::Kind::kList) {
      cursor.each_element([&] { append_part(text.substr(0, 0)); });
    } else {
      cursor.each_member(append_part);
    }
    if (field.is_folded) {
      row.fields.resize(index + 1);
    }
    field.size = row.fields.size() - index;
    field.text = text.substr(start, cursor.offset() - start);
  }
};

/// The elements of one array, or one or more other values.
class JsonDocument : public RowReader {
 public:
  explicit JsonDocument(InputFile file) : entries_(std::move(file), false) {}

  bool next(Row& row) override {
    const std::optional<std::string_view> entry = entries_.next();
    if (!entry) {
      return false;
    }
    if (entry->size() > kLargestCopied) {
      row.reset(entries_.release(), *entry, entries_.place().line);
    } else {
      row.reset(*entry, entries_.place().line);
    }
    const std::string_view text = row.text();
    JsonCursor cursor(text);
    try {
      parse_json_row(row, cursor);
    } catch (const Error& error) {
      const std::string_view above = text.substr(0, cursor.offset());
      throw Error({entries_.place().file, row.line + count_lines(above)}, error.problem(),
                  is_log_line(text.substr(above.rfind('\n') + 1))
                      ? kLogLinesCure
                      : "Mend the JSON, or give the file another extension to compare it as text.");
    }
    // An empty object holds no case, any more than an empty array does.
    return !std::exchange(is_first_, false) || !text.starts_with('{') || row.fields.size() > 1 ||
           row.fields[0].is_folded || entries_.is_list() || entries_.has_more();
  }

 private:
  static constexpr std::size_t kLargestCopied = 1 << 20;

  Entries entries_;
  bool is_first_ = true;
};

}  // namespace

void parse_json_row(Row& row, JsonCursor& cursor) {
  const std::string_view text = row.text();
  row.fields.clear();
  RowParser{row, cursor, text}.append(text.substr(0, 0));
  cursor.finish();
}

const RowField* Parts::unfold_json() {
  const std::string_view text = whole_.text.substr(position);
  JsonCursor cursor(text);
  cursor.take(',');
  if (cursor.peek() == ']' || cursor.peek() == '}') {
    return nullptr;
  }
  unfolded_->reset("", 0);
  unfolded_->fields.clear();
  std::string scratch;
  std::string_view name = text.substr(0, 0);
  if (whole_.kind == RowField::Kind::kRecord) {
    name = cursor.string(scratch);
    cursor.expect(':');
  }
  RowParser{*unfolded_, cursor, text, true}.append(name);
  position += cursor.offset();
  return unfolded_->fields.data();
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
