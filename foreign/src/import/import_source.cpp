#include "import/import_source.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/dump_blocks.hpp"

namespace gdparity::foreign {

ImportSource::ImportSource(const fs::path& file) : lines_(file), place_(lines_.place()) {
  head_ = next_content_line().value_or("");
  place_.line = head_.empty() ? 1 : lines_.line();
}

std::optional<std::string_view> ImportSource::next_content_line() {
  std::optional<std::string_view> line = lines_.next();
  for (; line && !line->starts_with('{'); line = lines_.next()) {
    if (line->starts_with('#') || line->starts_with("//")) {
      comments_.emplace_back(*line);
    } else if (!trimmed(*line).empty() && !is_godot_banner(trimmed(*line))) {
      break;
    }
  }
  return line;
}

bool ImportSource::has_second_line() {
  second_line_ = next_content_line();
  return second_line_.has_value();
}

void ImportSource::read_whole() {
  while (const std::optional<std::string_view> line = lines_.next()) {
    head_.append("\n").append(*line);
    if (head_.size() > kMaxTextSize) {
      throw Error(
          place_,
          fmt::format("the file is over {} MB, and no state log with one JSON object a line",
                      kMaxTextSize >> 20),
          "If it is a log, write it that way, and name other spellings with --field.");
    }
  }
  is_list_ = whole_.emplace(head_).take('[');
}

std::optional<std::string_view> ImportSource::next_entry() {
  ++entries_;
  if (whole_) {
    return next_object();
  }
  if (entries_ == 1) {
    return head_;
  }
  const auto line = second_line_ ? std::exchange(second_line_, {}) : next_content_line();
  place_.line = lines_.line();
  return line;
}

std::optional<std::string_view> ImportSource::next_object() {
  JsonCursor& cursor = *whole_;
  try {
    const bool has_comma = entries_ == 1 || cursor.take(',');
    if (is_list_ ? !has_comma || cursor.peek() == ']' : cursor.peek() == '\0') {
      if (is_list_) {
        cursor.expect(']');
      }
      cursor.finish();
      return std::nullopt;
    }
    cursor.peek();
    move_place_to(cursor.offset());
    return cursor.skip();
  } catch (const Error&) {
    move_place_to(cursor.offset());
    throw;
  }
}

void ImportSource::move_place_to(std::size_t offset) {
  place_.line += std::ranges::count(head().substr(counted_, offset - counted_), '\n');
  counted_ = offset;
}

}  // namespace gdparity::foreign
