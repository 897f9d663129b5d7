#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gdparity::gdscript {

enum class TokenKind : std::uint8_t { kWord, kInt, kFloat, kString, kAnnotation, kSymbol, kEnd };

/// Line ends and indents are no tokens, since only the parser knows where they count: they do
/// inside a lambda, even between brackets.
struct Token {
  std::string_view text;
  std::uint32_t line = 0;
  std::uint32_t indent = 0;  ///< Of its line, where a tab is 4.
  TokenKind kind = TokenKind::kEnd;
  bool starts_line = false;  ///< False on a line that continues another after a backslash.
};

/// All but comments, and then one kEnd. Throws an Error that names `path` and the line.
std::vector<Token> tokenize(const std::string& path, std::string_view text);

}  // namespace gdparity::gdscript
