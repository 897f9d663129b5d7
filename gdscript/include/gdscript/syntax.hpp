#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gdparity/protocol/error.hpp>

namespace gdparity::gdscript {

/// What a node is. Each comment gives its `name`, then its children; brackets mean "may be absent".
enum class Kind : std::uint8_t {
  // Declarations. `type` is the declared type, or a function's result.
  kClass,       ///< Its name or class_name; members. `type` is the kExtends.
  kExtends,     ///< [kString], kName...
  kFunction,    ///< Its name (an accessor has its variable's); kParameter..., [kBlock]
  kParameter,   ///< Its name; [default]
  kVariable,    ///< Its name; [value], then a kFunction or kAccessor for each of set and get
  kAccessor,    ///< The function named by `set = name` or `get = name`.
  kConstant,    ///< Its name; value
  kSignal,      ///< Its name; kParameter...
  kEnum,        ///< [Its name]; kEnumValue...
  kEnumValue,   ///< Its name; [value]
  kAnnotation,  ///< Its name without the @; arguments. It stands before what it marks.
  kType,        ///< The dotted name; element types

  // Statements. An expression, kVariable, kConstant or kAnnotation may stand in a block too.
  kBlock,    ///< statements
  kIf,       ///< condition, kBlock, then the same for each elif, [kBlock of else]
  kWhile,    ///< condition, kBlock
  kFor,      ///< The variable; what it runs over, kBlock
  kMatch,    ///< subject, kBranch...
  kBranch,   ///< patterns, [kWhen], kBlock. A pattern is an expression, with kBind and kRest in it.
  kWhen,     ///< condition
  kBind,     ///< The variable of a `var name` pattern.
  kRest,     ///< The `..` pattern, also in place of a Dictionary pattern's missing value.
  kReturn,   ///< [value]
  kKeyword,  ///< pass, break, continue or breakpoint
  kAssign,   ///< The operator; target, value

  // Expressions.
  kName,        ///< The name, `self` and `super` too.
  kInt,         ///< The spelling.
  kFloat,       ///< The spelling.
  kString,      ///< The spelling, which is a bare word for the key in `{key = 1}`.
  kLiteral,     ///< true, false or null
  kArray,       ///< elements
  kDictionary,  ///< key, value, key, value...
  kGroup,       ///< The expression in parentheses.
  kUnary,       ///< The operator, with `not` for `!`; operand
  kBinary,      ///< The operator, with `and`, `or` and `not in` spelled so; left, right
  kTernary,     ///< value, condition, other value
  kCast,        ///< operand, and `type`
  kIs,          ///< `is` or `is not`; operand, and `type`
  kAwait,       ///< operand
  kCall,        ///< callee, arguments. `preload` and `assert` are calls.
  kAttribute,   ///< The name after the dot; base
  kIndex,       ///< base, index
  kGetNode,     ///< The spelling, from its $ or %.
  kLambda,      ///< [Its name]; kParameter..., kBlock
};

enum Flag : std::uint8_t {
  kStatic = 1,
  kInferred = 2,  ///< Declared with `:=`.
  kSetter = 4,
  kGetter = 8,
  kVariadic = 16,
  kOnReady = 32,
  kExported = 64,
  kAbstract = 128,
};

/// A piece of a script: the bytes from `begin` up to `end`, of which the first is on `line`.
struct Node {
  Kind kind = Kind::kBlock;
  std::uint8_t flags = 0;
  std::uint16_t height = 0;  ///< At most kMaxHeight, so a walk may recurse.
  std::uint32_t line = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::string_view name;
  const Node* type = nullptr;
  const Node* parent = nullptr;
  std::vector<const Node*> children;

  static constexpr int kMaxHeight = 1000;

  bool has(Flag flag) const { return (flags & flag) != 0; }
  bool is(Kind other, std::string_view word) const { return kind == other && name == word; }
  bool is_named() const { return kind == Kind::kName || kind == Kind::kAttribute; }
  /// Whether it is the left side of an assignment.
  bool is_target() const { return parent->kind == Kind::kAssign && parent->children[0] == this; }
  const Node& operator[](std::size_t index) const { return *children[index]; }
  /// The first value of a variable, constant, parameter or enum member, if it has one.
  const Node* value() const;
  /// The block of a function or lambda. An abstract function has none.
  const Node* body() const;
  /// Of a function, lambda or signal.
  std::span<const Node* const> parameters() const;
  /// Of a call.
  std::span<const Node* const> arguments() const { return std::span(children).subspan(1); }
  /// The expression inside any parentheses.
  const Node& bare() const { return kind == Kind::kGroup ? children[0]->bare() : *this; }
  /// The call that this is the callee of, if any.
  const Node* call() const;
};

/// Calls `visit` for `node` and all below it, parents first, in the order of the text.
template <class Visit>
void walk(const Node& node, const Visit& visit) {
  visit(node);
  for (const Node* child : node.children) {
    walk(*child, visit);
  }
}

/// Whether `node` or any below it passes the test.
template <class Test>
bool has_node(const Node& node, const Test& test) {
  return test(node) || std::any_of(node.children.begin(), node.children.end(),
                                   [&](const Node* child) { return has_node(*child, test); });
}

/// Whether it has a variable of this name.
inline bool has_name(const Node& node, std::string_view name) {
  return has_node(node, [&](const Node& part) { return part.is(Kind::kName, name); });
}

/// The text that a kString stands for, in UTF-8.
std::string string_value(const Node& node);

/// A script of GDScript 4.2 to 4.6, read whole. Its nodes point into it, so it stays where it is.
class Script {
 public:
  /// Throws an Error with the line where `text` stops being GDScript.
  Script(std::string path, std::string text);
  Script(const Script&) = delete;
  Script& operator=(const Script&) = delete;

  const std::string& path() const { return path_; }
  std::string_view text() const { return text_; }
  std::string_view text(const Node& node) const {
    return text().substr(node.begin, node.end - node.begin);
  }
  /// The kClass of the file.
  const Node& root() const { return *root_; }
  Place place(const Node& node) const { return {path_, node.line}; }

 private:
  std::string path_;
  std::string text_;
  std::deque<Node> nodes_;
  const Node* root_ = nullptr;
};

}  // namespace gdparity::gdscript
