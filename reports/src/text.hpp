#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "reports/terminal.hpp"

namespace gdparity::reports {

/// How many bytes of a name, and of a reason or message, a report shows.
inline constexpr std::size_t kNameLimit = 200;
inline constexpr std::size_t kProseLimit = 1000;

using Cells = std::vector<std::string>;

/// Lines whose cells stand in columns, two spaces apart. A line's last cell widens no column.
std::string columns(const std::vector<Cells>& lines);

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
    const std::string text = text_of(element);
    if (result.text.size() + text.size() > bytes) {
      break;
    }
    result.text += text;
    --result.left_out;
  }
  return result;
}

}  // namespace gdparity::reports
