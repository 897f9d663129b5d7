#include "import/godot_text.hpp"

#include <algorithm>

#include "import/log_values.hpp"

namespace gdparity::foreign {

/// Godot writes values as JSON with constructors, typed containers and keys of any type.
class GodotTextParser {
 public:
  GodotTextParser(std::string_view text, const Place& start)
      : text_(text), file_(std::make_shared<std::string>(start.file)), line_(start.line) {}

  Node parse() {
    try {
      Node root = is_config_file() ? config_file() : values();
      if (peek(); at_ < text_.size()) {
        unexpected("nothing more");
      }
      return root;
    } catch (const Error& error) {
      throw Error(
          {*file_, line()}, error.problem(),
          error.cure().empty() ? "Mend the text here, or save the file again." : error.cure());
    }
  }

 private:
  bool is_config_file() {
    const std::size_t start = at_;
    const bool is_list = take('[');
    const char next = peek();
    at_ = start;
    return next != '{' && (!is_list || (next != '[' && next != ']'));
  }

  /// One value, or JSON Lines as a list.
  Node values() {
    Node first = value(0);
    if (!first.is_object() || peek() != '{') {
      return first;
    }
    Node rows(file_, first.line(), Node::Shape::kArray);
    rows.add(std::move(first));
    while (peek() == '{') {
      rows.add(value(1));
    }
    return rows;
  }

  Node config_file() {
    Node root = make(Node::Shape::kObject);
    Node* section = &root;
    while (peek() != '\0') {
      if (take('[')) {
        Node named = make(Node::Shape::kObject);
        section = &root.add(std::move(named), rest_of_name(']'));
      } else {
        std::string key = peek() == '"' ? string() : "";
        key += rest_of_name('=');
        section->add(value(1), std::move(key));
      }
    }
    for (const Node& node : root.members()) {
      if (node.is_object()) {
        refuse_repeated_keys(node);
      }
    }
    return root;
  }

  std::string rest_of_name(char end) {
    const std::size_t stop = text_.find_first_of(std::string{end, '\n'}, at_);
    if (stop == std::string_view::npos || text_[stop] != end) {
      unexpected("JSON, or a ConfigFile's [section] or key=value");
    }
    const std::string_view name = text_.substr(at_, stop - at_);
    at_ = stop + 1;
    return std::string(name.substr(0, name.find_last_not_of(" \t") + 1));
  }

  Node value(int depth) {
    if (depth > kMaxNesting) {
      throw Error(fmt::format("values nest more than {} deep", kMaxNesting), "Flatten the data.");
    }
    if (take('{')) {
      return dictionary(depth);
    }
    if (take('[')) {
      return list(']', depth);
    }
    const std::size_t start = line();
    if (take('&') || take('^') || peek() == '"') {
      return {file_, start, Node::Shape::kScalar, string()};
    }
    const std::string_view name = word();
    if (text_.substr(at_).starts_with('[')) {
      skip_element_types();
    }
    if (take('(')) {
      Node arguments = list(')', depth);
      const bool wraps =
          (name == "Array" || name == "Dictionary") && arguments.elements().size() == 1;
      return wraps ? Node(arguments.elements().front()) : std::move(arguments);
    }
    return {file_, start, Node::Shape::kScalar,
            decode_foreign_word(name == "inf_neg" ? "-inf" : (name == "nil" ? "null" : name))};
  }

  /// The `[int, Array]` of a typed container.
  void skip_element_types() {
    expect('[');
    do {
      word();
    } while (take(','));
    expect(']');
  }

  Node list(char close, int depth) {
    Node node = make(Node::Shape::kArray);
    items(close, [&] { node.add(value(depth + 1)); });
    return node;
  }

  Node dictionary(int depth) {
    Node node = make(Node::Shape::kObject);
    items('}', [&] {
      const std::size_t start = at_;
      const Node key = value(depth + 1);
      std::string name = key.is_text() ? key.text() : std::string(text_.substr(start, at_ - start));
      expect(':');
      node.add(value(depth + 1), std::move(name));
    });
    refuse_repeated_keys(node);
    return node;
  }

  template <class ReadItem>
  void items(char close, ReadItem read_item) {
    while (!take(close)) {
      read_item();
      if (!take(',')) {
        return expect(close);
      }
    }
  }

  void refuse_repeated_keys(const Node& object) {
    keys_.clear();
    for (const Node& member : object.members()) {
      keys_.emplace_back(member.key(), member.line());
    }
    std::ranges::sort(keys_);
    const auto repeated = std::ranges::adjacent_find(keys_, {}, &KeyAndLine::first);
    if (repeated != keys_.end()) {
      line_ = repeated[1].second;
      counted_ = at_;
      throw Error(fmt::format("the key \"{}\" stands twice", repeated->first),
                  "Remove one of them.");
    }
  }

  std::string_view word() {
    peek();
    const std::size_t start = at_;
    while (at_ < text_.size() && (std::isalnum(static_cast<unsigned char>(text_[at_])) != 0 ||
                                  std::string_view("_.+-").find(text_[at_]) != text_.npos)) {
      ++at_;
    }
    const std::string_view name = text_.substr(start, at_ - start);
    if (name.empty()) {
      unexpected("a value");
    }
    if (name == "Object" || name == "Resource" || name == "ExtResource" || name == "SubResource") {
      throw Error(
          fmt::format("the file embeds an object or script ({}), which Godot would run", name),
          "Do not open it in Godot unless you trust it. Save the replay with plain values.");
    }
    return name;
  }

  std::string string() {
    JsonCursor cursor(text_.substr(at_));
    std::string scratch;
    std::string content(cursor.string(scratch));
    at_ += cursor.offset();
    return content;
  }

  /// The next character that is neither white space nor in a comment, or '\0' at the end.
  char peek() {
    for (; at_ < text_.size(); ++at_) {
      const char next = text_[at_];
      if (next == ';' || next == '#' || (next == '/' && text_.substr(at_, 2) == "//")) {
        at_ = std::min(text_.find('\n', at_), text_.size() - 1);
      } else if (next != ' ' && next != '\n' && next != '\r' && next != '\t') {
        return next;
      }
    }
    return '\0';
  }

  bool take(char wanted) {
    const bool found = peek() == wanted;
    at_ += found ? 1 : 0;
    return found;
  }

  void expect(char wanted) {
    if (!take(wanted)) {
      unexpected(fmt::format("'{}'", wanted));
    }
  }

  [[noreturn]] void unexpected(const std::string& wanted) const {
    JsonCursor(text_.substr(at_)).unexpected(wanted);
  }

  std::size_t line() {
    line_ += std::count(text_.begin() + counted_, text_.begin() + at_, '\n');
    counted_ = at_;
    return line_;
  }

  Node make(Node::Shape shape) { return {file_, line(), shape}; }

  using KeyAndLine = std::pair<std::string_view, std::size_t>;

  std::string_view text_;
  std::shared_ptr<const std::string> file_;
  std::size_t at_ = 0;
  /// The line at offset `counted_`.
  std::size_t line_;
  std::size_t counted_ = 0;
  std::vector<KeyAndLine> keys_;
};

Node parse_godot_text(std::string_view text, const Place& start) {
  return GodotTextParser(text, start).parse();
}

}  // namespace gdparity::foreign
