#include <gdscript/syntax.hpp>

#include <charconv>

#include "gdparity/protocol/json_cursor.hpp"
#include "reader/parser.hpp"

namespace gdparity::gdscript {
namespace {

/// Takes the `uXXXX` or `UXXXXXX` off the front of `rest`.
std::uint32_t take_code(std::string_view& rest) {
  const std::string_view digits = rest.substr(1, rest[0] == 'u' ? 4 : 6);
  std::uint32_t code = 0xFFFD;
  std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
  rest.remove_prefix(1 + digits.size());
  return code;
}

/// Takes what follows a backslash off the front of `rest`.
void take_escape(std::string_view& rest, std::string& text) {
  if (rest[0] == 'u' || rest[0] == 'U') {
    std::uint32_t code = take_code(rest);
    if ((code & ~0x3FFU) == 0xD800 && rest.starts_with("\\u")) {
      rest.remove_prefix(1);
      code = 0x10000 + ((code & 0x3FF) << 10) + (take_code(rest) & 0x3FF);
    }
    append_utf8(text, code);
  } else if (rest[0] == '\n' || rest.starts_with("\r\n")) {
    rest.remove_prefix(rest.find('\n') + 1);
  } else {
    const std::size_t known = std::string_view("abfnrtv").find(rest[0]);
    text += known == std::string_view::npos ? rest[0] : "\a\b\f\n\r\t\v"[known];
    rest.remove_prefix(1);
  }
}

}  // namespace

const Node* Node::value() const {
  return children.empty() || children[0]->has(kSetter) || children[0]->has(kGetter) ? nullptr
                                                                                    : children[0];
}

const Node* Node::body() const {
  return !children.empty() && children.back()->kind == Kind::kBlock ? children.back() : nullptr;
}

std::span<const Node* const> Node::parameters() const {
  return std::span(children).first(children.size() - (body() == nullptr ? 0 : 1));
}

const Node* Node::call() const {
  return parent != nullptr && parent->kind == Kind::kCall && parent->children[0] == this ? parent
                                                                                         : nullptr;
}

std::string string_value(const Node& node) {
  std::string_view rest = node.name;
  const std::size_t first = rest.find_first_of("\"'");
  if (first == std::string_view::npos) {
    return std::string(rest);
  }
  const bool raw = rest[0] == 'r';
  rest.remove_prefix(first);
  const std::size_t width = rest.size() >= 6 && rest[1] == rest[0] ? 3 : 1;
  rest = rest.substr(width, rest.size() - 2 * width);
  std::string text;
  while (!rest.empty()) {
    const char c = rest[0];
    rest.remove_prefix(1);
    if (c == '\\' && !raw && !rest.empty()) {
      take_escape(rest, text);
    } else {
      text += c;
    }
  }
  return text;
}

Script::Script(std::string path, std::string text)
    : path_(std::move(path)), text_(std::move(text)) {
  root_ = Parser(*this, nodes_).file();
}

}  // namespace gdparity::gdscript
