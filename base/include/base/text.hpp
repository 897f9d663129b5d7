#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// ASCII tests that, unlike <cctype>'s, take any char and ask no locale.
namespace gdparity::inline base {

inline bool is_digit(char character) { return character >= '0' && character <= '9'; }

inline bool is_space(char character) {
  return character <= ' ' &&
         (character == ' ' || character == '\t' || character == '\r' || character == '\n');
}

inline char lower_case(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character + 32) : character;
}

inline bool equal_in_any_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return lower_case(x) == lower_case(y); });
}

inline std::string_view trimmed_at_end(std::string_view text) {
  while (!text.empty() && is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
  return trimmed_at_end(text);
}

inline std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// Users' text as one line of valid UTF-8 that cannot steer a terminal: control characters, broken
/// bytes and marks that reorder text become escapes. Past `limit` bytes it ends in "...".
std::string printable(std::string_view text, std::size_t limit = std::string::npos);

/// With U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

/// With A to Z in lower case.
std::string lower_case(std::string_view text);

}  // namespace gdparity::inline base
