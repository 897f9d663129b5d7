#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/string/edit.hpp>
#include <gdparity/godot/variant.hpp>
#include <gdparity/godot/variant/quoted.hpp>

namespace gd::detail {

/// Reads a token ahead, as Godot does, so that an error has its message and its line. `Value` is
/// Variant.
template <class Value>
class JsonReader {
 public:
  explicit JsonReader(std::string_view text)
      : text_(text.substr(0, text.find('\0'))), rest_(text_) {}

  Value read_all() {
    if (text_.empty()) {
      fail("Unknown error getting token");
    }
    advance();
    Value value = read(0);
    if (problem.empty() && advance() != kEnd) {
      fail("");
      problem = "Expected 'EOF'";
    }
    return problem.empty() ? std::move(value) : Value();
  }

  std::string problem;
  std::int64_t problem_line = 0;
  bool is_too_deep = false;

 private:
  // A token is a bracket, a comma or a colon, or one of these.
  static constexpr char kEnd = '\0', kText = '"', kNumber = '0', kWord = 'a', kBad = '!';

  char fail(std::string_view message) {
    if (problem.empty()) {
      problem = message;
      problem_line = std::count(text_.begin(), text_.end() - rest_.size(), '\n');
    }
    return token_ = kBad;
  }

  char advance() {
    while (!rest_.empty() && static_cast<unsigned char>(rest_[0]) <= ' ') {
      rest_.remove_prefix(1);
    }
    token_ = rest_.empty() ? kEnd : rest_[0];
    if (token_ == '-' || is_digit(token_)) {
      number_ = take_float(rest_);
      return token_ = kNumber;
    }
    const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
    if (is_letter(token_)) {
      word_ =
          rest_.substr(0, std::find_if_not(rest_.begin(), rest_.end(), is_letter) - rest_.begin());
      rest_.remove_prefix(word_.size());
      return token_ = kWord;
    }
    if (token_ != kEnd && token_ != kText && token_ != ',' && token_ != ':' &&
        (token_ | 0x20) != '{' && (token_ | 0x20) != '}') {
      return fail(is_before(4) ? "Unexpected character." : "Unexpected character");
    }
    rest_.remove_prefix(token_ == kEnd ? 0 : 1);
    if (token_ == kText) {
      QuotedReader<true> quoted(rest_);
      content_ = quoted.read();
      return quoted.problem == nullptr ? kText : fail(quoted.problem);
    }
    return token_;
  }

  /// Advances inside a container.
  char advance(char close) {
    return rest_.empty() ? fail(close == ']' ? "Expected ']'" : "Expected '}'") : advance();
  }

  /// Whether an item starts at the next token, or at the one after a comma.
  bool has_item(bool is_first, char close) {
    if (problem.empty() && advance(close) != close && !is_first) {
      token_ == ',' ? advance(close) : fail(close == ']' ? "Expected ','" : "Expected '}' or ','");
    }
    return problem.empty() && token_ != close;
  }

  Value read(int depth) {
    if (depth > kMaxNesting && problem.empty()) {
      is_too_deep = true;
      fail(is_before(4) ? "JSON structure is too deep. Bailing." : "JSON structure is too deep");
    }
    return token_ == '[' ? array(depth) : token_ == '{' ? dictionary(depth) : scalar();
  }

  Value scalar() {
    if (token_ == kText || token_ == kNumber) {
      return token_ == kText ? Value(std::move(content_)) : Value(number_);
    }
    if (token_ != kWord) {
      const char quoted[] = {'\'', token_, '\'', '\0'};
      const std::string_view name = token_ == kEnd ? "EOF" : quoted;
      fail(is_before(4) ? joined("Expected value, got ", name, ".")
                        : joined("Expected value, got '", name, "'"));
    } else if (word_ == "true" || word_ == "false") {
      return word_ == "true";
    } else if (word_ != "null") {
      fail(is_before(4) ? joined("Expected 'true','false' or 'null', got '", word_, "'.")
                        : joined("Expected 'true', 'false', or 'null', got '", word_, "'"));
    }
    return {};
  }

  Value array(int depth) {
    typename Value::Array items;
    while (has_item(items.empty(), ']')) {
      items.push_back(read(depth + 1));
    }
    return items;
  }

  Value dictionary(int depth) {
    Value result = typename Value::Dictionary();
    auto& entries = result.template held<typename Value::Dictionary>();
    while (has_item(entries.is_empty(), '}')) {
      Value key = std::move(content_);
      if (token_ != kText) {
        fail("Expected key");
      } else if (advance() != ':') {
        fail("Expected ':'");
      } else {
        advance('}');
        entries.set(std::move(key), read(depth + 1));
      }
    }
    return result;
  }

  std::string_view text_;
  std::string_view rest_;
  char token_ = kEnd;
  std::string content_;
  std::string_view word_;
  double number_ = 0;
};

}  // namespace gd::detail
