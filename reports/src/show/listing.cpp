#include "show/listing.hpp"

#include "formats/value_text.hpp"

namespace gdparity::reports {

void Listing::line(std::string_view text) { append(printable(text) + '\n'); }

void Listing::leaves(const Value& value, const std::string& path, std::string_view indent) {
  if (value.is_dictionary() && !value.as_dictionary().empty()) {
    for (const auto& [key, member] : value.as_dictionary()) {
      leaves(member, join_path(path, path_step(key)), indent);
    }
  } else if (value.is_array() && !value.as_array().empty() &&
             (value.as_array().size() > 16 || !value.as_array().front().is_number())) {
    for (std::size_t index = 0; index < value.as_array().size(); ++index) {
      leaves(value.as_array()[index], join_path(path, std::to_string(index)), indent);
    }
  } else {
    line(fmt::format("{}{} = {}", indent, path, describe(value)));
  }
}

void Listing::table(std::vector<Cells> rows, std::string_view noun) {
  std::vector<Cells> shown;
  for (Cells& row : rows) {
    if (admits()) {
      for (std::string& cell : row) {
        cell = printable(cell, kProseLimit);
      }
      shown.push_back(std::move(row));
    }
  }
  append(indented(columns(shown)));
  end_list(noun);
}

void Listing::end_list(std::string_view noun) {
  if (limit_ != 0 && entries_ > limit_) {
    line("  " + and_more(entries_ - limit_, "more " + std::string(noun)) + "; --limit 0 shows all");
  }
  entries_ = 0;
}

void Listing::append(std::string_view printable_text) {
  if (text_.append(printable_text).size() > 1 << 16) {
    flush();
  }
}

void Listing::flush() {
  write_(text_);
  text_.clear();
}

std::string source_text(const Value& source) {
  std::vector<std::string> parts;
  for (const auto& [key, value] : source.as_dictionary()) {
    if (!value.is_dictionary()) {
      parts.push_back(path_step(key) + ' ' + key_text(value));
    }
  }
  return parts.empty() ? "source unknown" : separated(parts, ", ");
}

}  // namespace gdparity::reports
