#include "init/port/words.hpp"

#include <algorithm>

#include <gdparity/godot/string/case.hpp>

#include "base/text.hpp"

namespace gdparity::commands::port {
namespace {

bool is_in_name(char letter) {
  return (lower_case(letter) >= 'a' && lower_case(letter) <= 'z') || is_digit(letter) ||
         letter == '_' || static_cast<unsigned char>(letter) >= 0x80;
}

}  // namespace

std::string snake_case(std::string_view name) {
  std::string result = gd::to_snake_case(name);
  // C++ keeps names with two underscores in a row for itself.
  const auto are_gaps = [](char a, char b) { return a == '_' && b == '_'; };
  result.erase(std::unique(result.begin(), result.end(), are_gaps), result.end());
  return result;
}

std::string pascal_case(std::string_view name) {
  const std::string result = gd::to_pascal_case(name);
  return result.empty() || is_digit(result[0]) ? 'N' + result : result;
}

void add_words(std::string_view text, Words& words) {
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_in_name)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), is_in_name);
    words.emplace(at, end);
    at = end;
  }
}

Words words_of(std::string_view text) {
  Words words;
  add_words(text, words);
  return words;
}

}  // namespace gdparity::commands::port
