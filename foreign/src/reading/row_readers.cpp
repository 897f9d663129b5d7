#include "reading/row_readers.hpp"

#include "base/text.hpp"
#include "foreign/printed.hpp"
#include "reading/foreign_file.hpp"

namespace gdparity::foreign {
namespace {

/// JSON Lines, and printed text, in which any line may be JSON too.
class Lines : public RowReader {
 public:
  Lines(LineReader lines, bool must_be_json)
      : lines_(std::move(lines)), must_be_json_(must_be_json) {}

  bool next(Row& row) override {
    const std::optional<std::string_view> line = lines_.next_filled();
    if (!line) {
      return false;
    }
    const std::string_view text = trimmed_at_end(*line);
    row.reset(text, lines_.place().line);
    if (must_be_json_ || (failures_ < kMostFailures && is_bracketed(text))) {
      try {
        JsonCursor cursor(row.text());
        parse_json_row(row, cursor);
        failures_ = 0;
      } catch (const Error& error) {
        if (must_be_json_ && !is_log_line(text)) {
          throw Error(lines_.place(), error.problem(),
                      "JSON Lines holds one whole value a line. Was the file cut off?");
        }
        ++failures_;
        row.reset(text, row.line);
      }
    }
    return true;
  }

 private:
  /// Exceptions are slow, and lines that only look like JSON tend to come alike.
  static constexpr int kMostFailures = 100;

  static bool is_bracketed(std::string_view text) {
    return (text.starts_with('{') && text.ends_with('}')) ||
           (text.starts_with('[') && text.ends_with(']'));
  }

  LineReader lines_;
  bool must_be_json_;
  int failures_ = 0;
};

}  // namespace

void Row::reset(std::string_view text, std::size_t at_line) {
  text_.assign(text.begin(), text.end());
  unescaped_.clear();
  fields.clear();
  fields.push_back({.text = {text_.data(), text_.size()}});
  line = at_line;
}

void Row::reset(std::vector<char> storage, std::string_view text, std::size_t at_line) {
  reset("", at_line);
  text_ = std::move(storage);
  fields[0].text = text;
}

bool RowField::is_vector_with_points() const {
  const std::vector<Printed> parts =
      text.starts_with('(') ? vector_parts(text) : std::vector<Printed>();
  return !parts.empty() && std::ranges::count(parts, Printed::Kind::kInteger, &Printed::kind) == 0;
}

const RowField* RowField::inside_type() const {
  const RowField* only = this + 1;
  return kind == Kind::kRecord && size > 1 && only->after() == after() &&
                 only->name.starts_with('$') &&
                 (only->name == "$dict" || find_engine_type(only->name.substr(1)) != nullptr)
             ? only
             : nullptr;
}

std::unique_ptr<RowReader> open_rows(InputFile file, const Layout& layout) {
  if (layout.is_stored) {
    return open_stored(std::move(file));
  }
  if (layout.format == Layout::Format::kJsonDocument) {
    return open_json_document(std::move(file));
  }
  LineReader lines(std::move(file));
  if (layout.format == Layout::Format::kTable) {
    return open_table(std::move(lines), layout);
  }
  return std::make_unique<Lines>(std::move(lines), layout.is_json() && layout.is_declared);
}

}  // namespace gdparity::foreign
