#pragma once

// Here alone, because fmt moves its functions between headers from version to version.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

// The one rule for line ends: a line ends in a line feed, and one carriage return before it is no
// part of the line. Only in a file without any line feed does a carriage return end one.

inline bool has_lone_carriage_returns(std::string_view text) {
  return text.find('\n') == text.npos && trimmed(text).find('\r') != text.npos;
}

inline std::string_view without_carriage_return(std::string_view line) {
  return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

/// Takes the first line off `text`, and returns it without its end.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return without_carriage_return(line);
}

/// The number that is the whole text.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
  Integer number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// One text of them all, or of what `text_of` gives for each. `fmt::join` would compile fmt's whole
/// writer again in every folder.
template <class TextOf = std::identity>
std::string separated(const auto& elements, std::string_view separator, TextOf text_of = {}) {
  std::string all;
  for (std::string_view lead; const auto& element : elements) {
    all.append(lead).append(text_of(element));
    lead = separator;
  }
  return all;
}

/// Names up to `most` of them: "a, b and 12 more".
std::string some_of(const std::vector<std::string>& names, std::size_t most);

struct Character {
  char32_t code = 0;
  /// 0 where the bytes are not UTF-8.
  std::size_t size = 0;
};
/// Of a text that is not empty.
Character first_character(std::string_view text);

/// Users' text as one line of valid UTF-8 that cannot steer a terminal: control characters, broken
/// bytes and marks that reorder text become escapes. Past `limit` bytes it ends in "...".
std::string printable(std::string_view text, std::size_t limit = std::string::npos);

bool is_utf8(std::string_view text);
/// With U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

/// With A to Z in lower case.
std::string lower_case(std::string_view text);

}  // namespace gdparity::inline base
