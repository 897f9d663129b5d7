#pragma once

#include <string>
#include <string_view>

#include "gdparity/protocol/value.hpp"

namespace gdparity {

/// Walks JSON text without building a tree. It hands out numbers as the text that was written and
/// takes raw control characters in strings, because the JSON libraries reject or change what Godot
/// writes (`1e99999`, `nan`, `-0`, `\v`). Mistakes throw an Error; `offset` then tells where.
class JsonCursor {
 public:
  explicit JsonCursor(std::string_view text) : text_(text) {}

  /// The next character that is not white space, or '\0' at the end.
  char peek() {
    while (offset_ < text_.size()) {
      const char next = text_[offset_];
      if (next > ' ' || (next != ' ' && next != '\n' && next != '\r' && next != '\t')) {
        return next;
      }
      ++offset_;
    }
    return '\0';
  }

  /// Steps over the next character if it is `wanted`.
  bool take(char wanted) {
    const bool found = peek() == wanted;
    offset_ += found ? 1 : 0;
    return found;
  }

  /// Steps over exactly this text if it comes next, with no white space before it.
  bool take(std::string_view wanted) {
    const bool found = text_.size() - offset_ >= wanted.size() &&
                       std::string_view(text_.data() + offset_, wanted.size()) == wanted;
    offset_ += found ? wanted.size() : 0;
    return found;
  }

  void expect(char wanted) {
    if (offset_ < text_.size() && text_[offset_] == wanted) {
      ++offset_;
    } else {
      expect_after_space(wanted);
    }
  }

  /// A string's content. The view is into the text or, if it had escapes, into `scratch`.
  std::string_view string(std::string& scratch);

  /// A number, `true`, `null` or other bare word, unchecked.
  std::string_view word();

  /// Steps over one value and returns its text. Words in it are not checked.
  std::string_view skip();

  /// Calls `read_element()` for each element of an array; it must consume the element.
  template <class ReadElement>
  void each_element(ReadElement&& read_element) {
    each('[', ']', read_element);
  }

  /// Calls `read_member(key)` for each member of an object; it must consume the value.
  template <class ReadMember>
  void each_member(ReadMember&& read_member) {
    std::string scratch;
    each('{', '}', [&] {
      const std::string_view key = string(scratch);
      expect(':');
      read_member(key);
    });
  }

  /// Requires that only white space is left.
  void finish();

  std::size_t offset() const { return offset_; }

  [[noreturn]] void unexpected(const std::string& wanted);

 private:
  template <class Read>
  void each(char open, char close, Read&& read) {
    expect(open);
    if (++depth_ > kMaxNesting) {
      too_deep();
    }
    if (!take(close)) {
      do {
        read();
      } while (take(','));
      expect(close);
    }
    --depth_;
  }

  /// Out of line, so that `expect` is small enough to be inlined everywhere.
  void expect_after_space(char wanted);
  [[noreturn]] static void too_deep();
  void unescape(std::string& out);
  char32_t code_unit();

  std::string_view text_;
  std::size_t offset_ = 0;
  int depth_ = 0;
};

/// Appends a code point as UTF-8.
void append_utf8(std::string& out, char32_t code_point);

}  // namespace gdparity
