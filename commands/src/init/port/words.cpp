#include "init/port/words.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace gdparity::commands::port {
namespace {

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }

bool is_in_name(char letter) {
  return is_upper(letter) || is_lower(letter) || is_digit(letter) || letter == '_' ||
         static_cast<unsigned char>(letter) >= 0x80;
}

}  // namespace

std::string snake_case(std::string_view name) {
  std::string result;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool starts_word =
        at > 0 && is_upper(name[at]) &&
        (is_lower(name[at - 1]) || (at + 1 < name.size() && is_lower(name[at + 1])));
    if ((starts_word || name[at] == '_') && !result.ends_with('_')) {
      result += '_';
    }
    if (name[at] != '_') {
      result += lower_case(name[at]);
    }
  }
  return result;
}

std::string pascal_case(std::string_view name) {
  std::string result;
  bool starts_word = true;
  for (const char letter : snake_case(name)) {
    if (letter != '_') {
      result += starts_word && is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    starts_word = letter == '_';
  }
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
