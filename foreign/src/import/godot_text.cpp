#include "import/godot_text.hpp"

#include <algorithm>

#include "formats/identify.hpp"
#include "gdparity/godot/variant/encoding.hpp"
#include "import/log_values.hpp"
#include "reading/entries.hpp"

namespace gdparity::foreign {

namespace {

/// Reads with the library's grammar, but keeps lines, reads numbers exactly, and takes any
/// constructor and any comment.
class GodotTextParser : gd::encoding::TextGrammar<GodotTextParser, Node> {
 public:
  GodotTextParser(std::string_view text, std::size_t line, const GodotText& how)
      : TextGrammar(text), how_(how), file_(how.file), line_(line) {}

  bool is_config_file() {
    const bool is_list = take('[');
    const char next = peek();
    return next != '{' && (!is_list || (next != '[' && next != ']'));
  }

  Node parse(bool as_config_file) {
    try {
      Node root = as_config_file ? config_file() : read();
      if (peek(); !rest_.empty()) {
        expected("nothing more");
      }
      return root;
    } catch (const Error& error) {
      throw Error(
          {*file_, line()}, error.problem(),
          error.cure().empty() ? "Mend the text here, or save the file again." : error.cure());
    }
  }

 private:
  friend TextGrammar;

  static constexpr std::string_view kNameMarks = "&^";
  /// A scenario file puts a command a few levels down.
  static constexpr int kNesting = kMaxNesting - 10;

  Node config_file() {
    Node root = make(Node::Shape::kObject);
    Node* section = &root;
    while (peek() != '\0') {
      if (take('[')) {
        Node named = make(Node::Shape::kObject);
        section = &root.add(std::move(named), rest_of_name(']'));
      } else {
        std::string key = peek() == '"' ? read_quoted() : "";
        key += rest_of_name('=');
        section->add(read(1), std::move(key));
      }
    }
    for (const Node& node : root.members()) {
      if (node.is_object()) {
        finish(node);
      }
    }
    return root;
  }

  std::string rest_of_name(char end) {
    const std::size_t stop = rest_.find_first_of(std::string{end, '\n'});
    if (stop == std::string_view::npos || rest_[stop] != end) {
      expected("JSON, or a ConfigFile's [section] or key=value");
    }
    const std::string_view name = rest_.substr(0, stop);
    rest_.remove_prefix(stop + 1);
    return std::string(name.substr(0, name.find_last_not_of(" \t") + 1));
  }

  static bool starts_comment(std::string_view rest) {
    return rest[0] == ';' || rest[0] == '#' || (rest[0] == '/' && rest.starts_with("//"));
  }

  static std::size_t word_size(std::string_view rest) {
    const auto is_part = [](unsigned char letter) {
      return std::isalnum(letter) != 0 || letter == '_' || letter == '.' || letter == '+' ||
             letter == '-';
    };
    return std::ranges::find_if_not(rest, is_part) - rest.begin();
  }

  bool is_constructor(std::string_view /*name*/) {
    scalar_line_ = line();
    return peek() == '(';
  }

  /// In place of the grammar's, which mends bad text and has no "\v".
  std::string read_quoted() {
    scalar_line_ = line();
    JsonCursor cursor(rest_);
    std::string scratch;
    std::string content(cursor.string(scratch));
    rest_.remove_prefix(cursor.offset());
    return content;
  }

  Node word(std::string_view name) const {
    return scalar(
        decode_foreign_word(name == "inf_neg" ? "-inf" : (name == "nil" ? "null" : name)));
  }
  Node text(gd::VariantType /*type*/, std::string&& content) const {
    return scalar(std::move(content));
  }
  Node list() {
    return {file_, line(), Node::Shape::kArray,
            how_.has_seen_enough ? Value(how_.offset + offset()) : Value()};
  }
  Node dictionary() { return make(Node::Shape::kObject); }

  void append(Node& items, Node&& item) {
    items.add(std::move(item));
    if (how_.has_seen_enough && how_.has_seen_enough(items)) {
      rest_.remove_prefix(
          EndFinder(EndFinder::Until::kEndOfList).find(rest_).value_or(rest_.size()));
    }
  }

  static void add(Node& object, const Node& key, std::string_view source, Node&& value) {
    object.add(std::move(value), key.is_text() ? key.text() : std::string(source));
  }

  Node call(std::string_view name, Node arguments, bool /*has_last_comma*/) const {
    // The parts of packed vectors stand in one flat list.
    if (const EngineType* type = find_engine_type(name);
        type != nullptr && type->part != Part::kNested && !how_.has_seen_enough) {
      Value whole;
      // One whose parts do not fit stays a list.
      holds_without_error([&] {
        whole = Value::engine(*type, arguments.value().as_array());
        return true;
      });
      Node typed(file_, arguments.line(), Node::Shape::kArray, std::move(whole));
      for (const Node& part : arguments.elements()) {
        typed.add(Node(part));
      }
      return typed;
    }
    const bool wraps =
        (name == "Array" || name == "Dictionary") && arguments.elements().size() == 1;
    return wraps ? Node(arguments.elements().front()) : std::move(arguments);
  }

  static Node typed(Node container, std::string_view /*keys*/, std::string_view /*values*/) {
    return container;
  }

  /// Refuses a key that stands twice.
  void finish(const Node& object) {
    keys_.clear();
    for (const Node& member : object.members()) {
      keys_.emplace_back(member.key(), member.line());
    }
    std::ranges::sort(keys_);
    const auto repeated = std::ranges::adjacent_find(keys_, {}, &KeyAndLine::first);
    if (repeated != keys_.end()) {
      line_ = repeated[1].second;
      counted_ = offset();
      throw Error(fmt::format("the key \"{}\" stands twice", repeated->first),
                  "Remove one of them.");
    }
  }

  [[noreturn]] void expected(std::string_view wanted) const {
    JsonCursor(rest_).unexpected(std::string(wanted));
  }

  [[noreturn]] static void refuse_nesting() {
    throw Error(fmt::format("values nest more than {} deep", kNesting), "Flatten the data.");
  }

  [[noreturn]] static void refuse_object(std::string_view name) {
    throw Error(
        fmt::format("the file embeds an object or script ({}), which Godot would run", name),
        "Do not open it in Godot unless you trust it. Save the replay with plain values.");
  }

  std::size_t line() {
    line_ += std::count(source_.begin() + counted_, source_.begin() + offset(), '\n');
    counted_ = offset();
    return line_;
  }

  Node make(Node::Shape shape) { return {file_, line(), shape}; }
  Node scalar(Value&& value) const {
    return {file_, scalar_line_, Node::Shape::kScalar, std::move(value)};
  }

  using KeyAndLine = std::pair<std::string_view, std::size_t>;

  const GodotText& how_;
  const std::shared_ptr<const std::string>& file_;
  /// The line at offset `counted_`.
  std::size_t line_;
  std::size_t counted_ = 0;
  /// Where the latest word or text started.
  std::size_t scalar_line_ = 0;
  std::vector<KeyAndLine> keys_;
};

}  // namespace

bool GodotText::is_config_file(std::string_view text) const {
  return GodotTextParser(text, 1, *this).is_config_file();
}

Node GodotText::config_file(std::string_view text, std::size_t line) const {
  return GodotTextParser(text, line, *this).parse(true);
}

Node GodotText::value(std::string_view text, std::size_t line) const {
  return GodotTextParser(text, line, *this).parse(false);
}

}  // namespace gdparity::foreign
