#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "base/lists.hpp"
#include "reports/terminal.hpp"

namespace gdparity::reports {

/// How many bytes of a name, and of a reason or message, a report shows.
inline constexpr std::size_t kNameLimit = 200;
inline constexpr std::size_t kProseLimit = 1000;

using Cells = std::vector<std::string>;

/// Lines whose cells stand in columns, two spaces apart. A line's last cell widens no column.
std::string columns(const std::vector<Cells>& lines);

/// "... and 12 more lines".
std::string and_more(std::uint64_t count, std::string_view noun);

/// The lines of a message, made printable; at most `limit`, then one that counts the rest.
std::vector<std::string> printable_lines(std::string_view text, std::size_t limit);

auto first_few(const auto& elements, std::size_t limit) {
  return std::span(elements).first(std::min(limit, elements.size()));
}

/// The start of a list, and how many of its elements it lacks.
struct Excerpt {
  std::string text;
  std::size_t left_out = 0;
};

/// The texts of the first elements, as far as they fit in `bytes`.
Excerpt excerpt(const auto& elements, std::size_t bytes, const auto& text_of) {
  Excerpt result{{}, elements.size()};
  for (const auto& element : elements) {
    const std::string& text = text_of(element);
    if (result.text.size() + text.size() > bytes) {
      break;
    }
    result.text += text;
    --result.left_out;
  }
  return result;
}

/// Printable text that each output lays out in its own way.
struct Table {
  struct Cell {
    std::string text;
    /// Its text says why, so that an output without emphasis loses nothing.
    bool stands_out = false;
  };

  std::string title;
  /// The first is the header.
  std::vector<std::vector<Cell>> rows;
  /// Sentences under the table. Each starts with our own words.
  std::vector<std::string> notes;
};

}  // namespace gdparity::reports
