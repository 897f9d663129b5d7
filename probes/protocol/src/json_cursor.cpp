#include "gdparity/protocol/json_cursor.hpp"

#include <array>
#include <charconv>

#include <gdparity/godot/string/edit.hpp>

#include "plain_run.hpp"

namespace gdparity {
namespace {

constexpr auto kInWord = [] {
  std::array<bool, 256> table{};
  for (int c = 0; c < 256; ++c) {
    table[c] = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
               c == '-' || c == '+' || c == '.';
  }
  return table;
}();

}  // namespace

std::string_view JsonCursor::string(std::string& scratch) {
  expect('"');
  bool escaped = false;
  while (true) {
    std::size_t end = end_of_plain_run(text_, offset_);
    while (end < text_.size() && text_[end] != '"' && text_[end] != '\\') {
      end = end_of_plain_run(text_, end + 1);
    }
    if (end == text_.size()) {
      offset_ = end;
      unexpected("the string's closing quote");
    }
    const std::string_view plain(text_.data() + offset_, end - offset_);
    offset_ = end + 1;
    if (text_[end] == '"') {
      return escaped ? scratch.append(plain) : plain;
    }
    if (!escaped) {
      scratch.clear();
      escaped = true;
    }
    unescape(scratch.append(plain));
  }
}

void JsonCursor::unescape(std::string& out) {
  constexpr std::string_view kLetters = "\"\\/bfnrtv";
  constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t\v";
  const char letter = offset_ < text_.size() ? text_[offset_] : '\0';
  if (const std::size_t index = kLetters.find(letter); index != std::string_view::npos) {
    ++offset_;
    out += kMeanings[index];
    return;
  }
  if (letter != 'u') {
    unexpected("an escape such as \\n or \\u00e9");
  }
  ++offset_;
  char32_t code_point = code_unit();
  if ((code_point & 0xFC00) == 0xD800 && text_.substr(offset_, 2) == "\\u") {
    offset_ += 2;
    const char32_t low = code_unit();
    if ((low & 0xFC00) != 0xDC00) {
      unexpected("the second half of a surrogate pair");
    }
    code_point = 0x10000 + ((code_point & 0x3FF) << 10) + (low & 0x3FF);
  }
  append_utf8(out, code_point);
}

char32_t JsonCursor::code_unit() {
  const std::string_view digits = text_.substr(offset_, 4);
  std::uint16_t unit = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr;
  if (end - digits.data() != 4) {
    unexpected("four hex digits");
  }
  offset_ += 4;
  return unit;
}

std::string_view JsonCursor::word() {
  peek();
  std::size_t end = offset_;
  while (end < text_.size() && kInWord[static_cast<unsigned char>(text_[end])]) {
    ++end;
  }
  if (end == offset_) {
    unexpected("a value");
  }
  const std::size_t start = std::exchange(offset_, end);
  return {text_.data() + start, end - start};
}

std::string_view JsonCursor::skip() {
  const char first = peek();
  const std::size_t start = offset_;
  if (first == '"') {
    std::string scratch;
    string(scratch);
  } else if (first == '[') {
    each_element([&] { skip(); });
  } else if (first == '{') {
    each_member([&](std::string_view) { skip(); });
  } else {
    word();
  }
  return {text_.data() + start, offset_ - start};
}

void JsonCursor::expect_after_space(char wanted) {
  if (!take(wanted)) {
    unexpected(std::string("'") + wanted + "'");
  }
}

void JsonCursor::finish() {
  peek();
  if (offset_ != text_.size()) {
    unexpected("nothing more");
  }
}

void JsonCursor::unexpected(const std::string& wanted) {
  const std::string_view rest = text_.substr(offset_);
  const std::string shown = gd::left(rest.substr(0, rest.find('\n')), 20);
  throw Error("expected " + wanted + ", but " +
              (rest.empty() ? "the text ends" : "found `" + shown + "`"));
}

void JsonCursor::too_deep() {
  throw Error("values nest more than " + std::to_string(kMaxNesting) + " deep",
              "Flatten the data.");
}

void append_utf8(std::string& out, char32_t code_point) {
  const int tail = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
  constexpr unsigned kLead[] = {0x00, 0xC0, 0xE0, 0xF0};
  out += static_cast<char>(kLead[tail] | (code_point >> (6 * tail)));
  for (int index = tail - 1; index >= 0; --index) {
    out += static_cast<char>(0x80 | ((code_point >> (6 * index)) & 0x3F));
  }
}

}  // namespace gdparity
