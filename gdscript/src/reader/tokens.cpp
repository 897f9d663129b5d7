#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "reader/parser.hpp"

namespace gdparity::gdscript {
namespace {

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c & 0x80) != 0;
}

bool is_quote(char c) { return c == '"' || c == '\''; }

class Tokenizer {
 public:
  Tokenizer(const std::string& path, std::string_view text) : path_(path), text_(text) {}

  std::vector<Token> run() {
    if (text_.size() > std::numeric_limits<std::int32_t>::max()) {
      fail("the script is larger than 2 GB");
    }
    if (text_.find('\0') != std::string_view::npos) {
      throw Error(Place{path_}, "the script is not UTF-8 text", "Save it as UTF-8");
    }
    at_ = text_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    std::vector<Token> tokens;
    tokens.reserve(text_.size() / 5);
    for (skip_space(); at_ < text_.size(); skip_space()) {
      const std::size_t begin = at_;
      Token token{{}, line_, indent_, TokenKind::kEnd, starts_line_};
      token.kind = scan();
      token.text = text_.substr(begin, at_ - begin);
      tokens.push_back(token);
      starts_line_ = continued_ = false;
    }
    const std::uint32_t last_line = tokens.empty() ? 1 : tokens.back().line;
    tokens.push_back({text_.substr(text_.size()), last_line, 0, TokenKind::kEnd, true});
    return tokens;
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  [[noreturn]] void fail(const std::string& problem) const {
    throw Error({path_, line_}, problem, "Mend it so that Godot 4 accepts the script");
  }

  void skip_space() {
    for (;; ++at_) {
      const char c = peek();
      if (c == ' ' || c == '\t') {
        indent_ += !starts_line_ ? 0 : c == ' ' ? 1 : 4;
      } else if (c == '\n') {
        ++line_;
        if (!continued_) {
          starts_line_ = true;
          indent_ = 0;
        }
      } else if (c == '#') {
        at_ = std::min(text_.find('\n', at_), text_.size()) - 1;
      } else if (c == '\\' && peek(peek(1) == '\r' ? 2 : 1) == '\n') {
        continued_ = true;
      } else if (c != '\r') {
        return;
      }
    }
  }

  TokenKind scan() {
    const char c = peek();
    if (is_quote(c) || ((c == 'r' || c == '&' || c == '^') && is_quote(peek(1)))) {
      at_ += is_quote(c) ? 0 : 1;
      return scan_string();
    }
    if (is_letter(c) || (c == '@' && is_letter(peek(1)))) {
      ++at_;
      skip_word();
      return c == '@' ? TokenKind::kAnnotation : TokenKind::kWord;
    }
    if (is_digit(c) || (c == '.' && is_digit(peek(1)))) {
      return scan_number();
    }
    return scan_symbol();
  }

  void skip_word() {
    while (is_letter(peek()) || is_digit(peek())) {
      ++at_;
    }
  }

  void skip_digits() {
    while (is_digit(peek()) || peek() == '_') {
      ++at_;
    }
  }

  TokenKind scan_number() {
    if (peek() == '0' && ((peek(1) | 0x20) == 'x' || (peek(1) | 0x20) == 'b')) {
      skip_word();
      return TokenKind::kInt;
    }
    TokenKind kind = TokenKind::kInt;
    skip_digits();
    if (peek() == '.' && peek(1) != '.') {
      kind = TokenKind::kFloat;
      ++at_;
      skip_digits();
    }
    if (peek() == 'e' || peek() == 'E') {
      kind = TokenKind::kFloat;
      at_ += peek(1) == '+' || peek(1) == '-' ? 2 : 1;
      skip_digits();
    }
    if (is_letter(peek())) {
      fail("a number runs into a name");
    }
    return kind;
  }

  // A backslash hides a quote in a raw string too.
  TokenKind scan_string() {
    const char quote = peek();
    const std::size_t width = peek(1) == quote && peek(2) == quote ? 3 : 1;
    const std::size_t begin = at_;
    for (at_ += width; at_ < text_.size(); at_ += peek() == '\\' ? 2 : 1) {
      if (peek() == quote && (width == 1 || (peek(1) == quote && peek(2) == quote))) {
        at_ += width;
        line_ += std::count(text_.begin() + begin, text_.begin() + at_, '\n');
        return TokenKind::kString;
      }
    }
    fail("a string has no closing quote");
  }

  TokenKind scan_symbol() {
    const char c = peek();
    const auto among = [c](std::string_view all) { return all.find(c) != std::string_view::npos; };
    if (among("(),:[]{};$~")) {
      ++at_;
    } else if (c == '.') {
      at_ += peek(1) != '.' ? 1 : peek(2) != '.' ? 2 : 3;
    } else if ((c == '-' && peek(1) == '>') || (among("&|") && peek(1) == c)) {
      at_ += 2;
    } else if (among("=+-*/%<>!&|^")) {
      at_ += among("*<>") && peek(1) == c ? 2 : 1;
      at_ += peek() == '=' ? 1 : 0;
    } else {
      fail(c > ' ' ? std::string("GDScript has no `") + c + '`' : "a control character is no code");
    }
    return TokenKind::kSymbol;
  }

  const std::string& path_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::uint32_t line_ = 1;
  std::uint32_t indent_ = 0;
  bool starts_line_ = true;
  bool continued_ = false;
};

}  // namespace

std::vector<Token> tokenize(const std::string& path, std::string_view text) {
  return Tokenizer(path, text).run();
}

}  // namespace gdparity::gdscript
