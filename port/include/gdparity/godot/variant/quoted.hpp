// Reading text in quotes, for JSON and for `str_to_var`.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <gdparity/godot/parse.hpp>
#include <gdparity/godot/utf8.hpp>

namespace gd::detail {

/// Reads up to the closing quote. JSON has fewer escapes; elsewhere an unknown one stands for its
/// letter, and "\U" takes six digits. The messages are those of Godot's JSON.
template <bool IsJson>
class QuotedReader {
 public:
  /// `rest` starts after the opening quote, and is left where reading stopped.
  explicit QuotedReader(std::string_view& rest) : rest_(rest) {}

  std::string read() {
    std::string content;
    while (problem == nullptr) {
      const auto* stop = std::find_if(rest_.data(), rest_.data() + rest_.size(),
                                      [](char byte) { return byte == '"' || byte == '\\'; });
      append_mended(content, {rest_.data(), stop});
      rest_.remove_prefix(stop - rest_.data());
      if (take() != '\\') {
        break;
      }
      append_code_point(content, escaped_pair());
    }
    return content;
  }

  const char* problem = nullptr;

 private:
  char32_t fail(const char* message) {
    problem = problem == nullptr ? message : problem;
    return 0;
  }

  char32_t take() {
    return rest_.empty() ? fail(is_before(4) ? "Unterminated String" : "Unterminated string")
                         : take_code_point(rest_);
  }

  char32_t escaped_pair() {
    const char32_t lead = escaped();
    if (lead >> 10 == 0xDC00 >> 10) {
      return fail("Invalid UTF-16 sequence in string, unpaired trail surrogate");
    }
    if (lead >> 10 != 0xD800 >> 10) {
      return lead;
    }
    const bool continues = rest_.starts_with(IsJson ? "\\u" : "\\");
    rest_.remove_prefix(continues ? 1 : 0);
    const char32_t trail = continues ? escaped() : 0;
    return trail >> 10 == 0xDC00 >> 10
               ? 0x10000 + ((lead & 0x3FF) << 10 | (trail & 0x3FF))
               : fail("Invalid UTF-16 sequence in string, unpaired lead surrogate");
  }

  char32_t escaped() {
    constexpr std::string_view kLetters = "btnfr\"\\/";
    if (rest_.starts_with('u') || (!IsJson && rest_.starts_with('U'))) {
      return hexadecimal(take() == 'u' ? 4 : 6);
    }
    const std::size_t place = rest_.empty() ? kLetters.npos : kLetters.find(rest_[0]);
    if (place == kLetters.npos) {
      return IsJson && !rest_.empty()
                 ? fail(is_before(4) ? "Invalid escape sequence." : "Invalid escape sequence")
                 : take();
    }
    take();
    return "\b\t\n\f\r\"\\/"[place];
  }

  char32_t hexadecimal(int digits) {
    char32_t code = 0;
    for (; digits > 0; --digits) {
      if (rest_.empty() || hex_digit(rest_[0]) > 15) {
        return rest_.empty() ? take() : fail("Malformed hex constant in string");
      }
      code = code * 16 + hex_digit(static_cast<char>(take()));
    }
    return code;
  }

  std::string_view& rest_;
};

}  // namespace gd::detail
