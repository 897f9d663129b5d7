#pragma once

#include <utility>

#include <gdscript/syntax.hpp>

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

/// Recursive descent. A file each holds the declarations, the statements and the expressions.
class Parser {
 public:
  Parser(const Script& script, std::deque<Node>& nodes)
      : script_(script), nodes_(nodes), tokens_(tokenize(script.path(), script.text())) {}

  const Node* file();

 private:
  /// Gives a member another value until the end of the scope.
  template <class T>
  class Scoped {
   public:
    Scoped(T& member, T value) : member_(member), before_(std::exchange(member, value)) {}
    Scoped(const Scoped&) = delete;
    ~Scoped() { member_ = before_; }

   private:
    T& member_;
    T before_;
  };

  const Token& next() const { return tokens_[at_]; }
  const Token& take() { return tokens_[at_ + 1 < tokens_.size() ? at_++ : at_]; }
  /// Whether the next token belongs to another statement.
  bool line_ended() const { return next().starts_line && !in_brackets_ && at_ != statement_at_; }
  bool at(std::string_view text) const { return next().text == text && !line_ended(); }
  bool at(TokenKind kind) const { return next().kind == kind && !line_ended(); }
  bool second_is(std::string_view text) const {
    return at_ + 1 < tokens_.size() && tokens_[at_ + 1].text == text;
  }
  bool accept(std::string_view text);
  void expect(std::string_view text);
  std::string_view identifier();
  [[noreturn]] void fail(const std::string& problem) const;
  [[noreturn]] void expected(std::string_view what) const;
  Scoped<int> deeper();

  /// A node that begins at the next token, or with its first child.
  Node* open(Kind kind);
  Node* open(Kind kind, Node* first);
  Node* leaf(Kind kind);
  void add(Node* parent, Node* child);
  /// Ends it with the token last taken.
  Node* close(Node* node);

  /// Items between commas, after the opening bracket and up to the closing one.
  template <class Item>
  void list(std::string_view closing, const Item& item) {
    const Scoped brackets(in_brackets_, true);
    while (!at(closing)) {
      item();
      if (!accept(",")) {
        break;
      }
    }
    expect(closing);
  }

  /// The items after a colon: the rest of its line, or the lines indented below it.
  template <class Item>
  void suite(const Item& item) {
    const auto depth = deeper();
    const Scoped brackets(in_brackets_, false);
    if (!next().starts_line) {
      do {
        item();
      } while (!next().starts_line && !lambda_ended());
      return;
    }
    if (next().indent <= indent_) {
      expected("an indented block");
    }
    const Scoped indent(indent_, next().indent);
    lines(item);
  }

  template <class Item>
  void lines(const Item& item) {
    while (next().kind != TokenKind::kEnd && !lambda_ended()) {
      if (next().starts_line && next().indent != indent_) {
        if (next().indent < indent_) {
          return;
        }
        fail("this line's indent fits no block above it");
      }
      statement_at_ = at_;
      item();
    }
  }

  bool lambda_ended() const;
  void end_statement();

  void member(Node* owner, std::uint8_t& flags);
  Node* annotation();
  Node* inner_class();
  void extends(Node* owner);
  Node* function(Kind kind);
  void parameters(Node* owner);
  Node* variable(Kind kind, bool is_member);
  void type_and_value(Node* node);
  bool at_accessor() const;
  void accessors(Node* owner);
  Node* enumeration();
  Node* type();

  Node* block();
  Node* statement();
  Node* simple_statement();
  Node* conditional();
  Node* loop();
  Node* match();
  Node* branch();
  Node* pattern();

  Node* expression(int least = 0);
  Node* infix(Node* left, int level);
  Node* prefix();
  Node* word();
  Node* dictionary();
  Node* node_path();

  const Script& script_;
  std::deque<Node>& nodes_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::size_t statement_at_ = 0;
  std::uint32_t indent_ = 0;
  int depth_ = 0;
  bool in_brackets_ = false;
  bool in_lambda_ = false;
};

}  // namespace gdparity::gdscript
