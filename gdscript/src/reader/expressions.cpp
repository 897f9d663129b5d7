#include <unordered_map>

#include "reader/parser.hpp"

namespace gdparity::gdscript {
namespace {

/// How tightly an operator binds.
enum Level {
  kNoOperator = -1,
  kCastLevel = 1,
  kTernaryLevel,
  kOrLevel,
  kAndLevel,
  kNotLevel,
  kInLevel,
  kComparisonLevel,
  kBitOrLevel,
  kBitXorLevel,
  kBitAndLevel,
  kShiftLevel,
  kSumLevel,
  kProductLevel,
  kSignLevel,
  kBitNotLevel,
  kPowerLevel,
  kIsLevel,
  kAwaitLevel,
  kPostfixLevel,
};

Level level_of(std::string_view text) {
  static const std::unordered_map<std::string_view, Level> levels{
      {"as", kCastLevel},       {"if", kTernaryLevel},    {"or", kOrLevel},
      {"||", kOrLevel},         {"and", kAndLevel},       {"&&", kAndLevel},
      {"in", kInLevel},         {"not", kInLevel},        {"==", kComparisonLevel},
      {"!=", kComparisonLevel}, {"<", kComparisonLevel},  {">", kComparisonLevel},
      {"<=", kComparisonLevel}, {">=", kComparisonLevel}, {"|", kBitOrLevel},
      {"^", kBitXorLevel},      {"&", kBitAndLevel},      {"<<", kShiftLevel},
      {">>", kShiftLevel},      {"+", kSumLevel},         {"-", kSumLevel},
      {"*", kProductLevel},     {"/", kProductLevel},     {"%", kProductLevel},
      {"**", kPowerLevel},      {"is", kIsLevel},         {"(", kPostfixLevel},
      {"[", kPostfixLevel},     {".", kPostfixLevel}};
  const auto found = levels.find(text);
  return found == levels.end() ? kNoOperator : found->second;
}

}  // namespace

Node* Parser::expression(int least) {
  const auto depth = deeper();
  Node* left = prefix();
  while (!line_ended()) {
    const int level = level_of(next().text);
    if (level < least) {
      break;
    }
    left = close(infix(left, level));
  }
  return left;
}

Node* Parser::infix(Node* left, int level) {
  const std::string_view symbol = take().text;
  Node* node = open(Kind::kBinary, left);
  if (symbol == ".") {
    if (!at(TokenKind::kWord)) {
      expected("a name");
    }
    node->kind = Kind::kAttribute;
    node->name = take().text;
  } else if (symbol == "(") {
    node->kind = Kind::kCall;
    list(")", [&] { add(node, expression()); });
  } else if (symbol == "[") {
    const Scoped brackets(in_brackets_, true);
    node->kind = Kind::kIndex;
    add(node, expression());
    expect("]");
  } else if (level == kCastLevel || level == kIsLevel) {
    node->kind = level == kCastLevel ? Kind::kCast : Kind::kIs;
    node->name = level == kIsLevel && accept("not") ? "is not" : symbol;
    node->type = type();
  } else if (level == kTernaryLevel) {
    node->kind = Kind::kTernary;
    add(node, expression(level));
    expect("else");
    add(node, expression(level));
  } else {
    node->name = level == kOrLevel ? "or" : level == kAndLevel ? "and" : symbol;
    if (symbol == "not") {
      expect("in");
      node->name = "not in";
    }
    add(node, expression(level + 1));
  }
  return node;
}

Node* Parser::prefix() {
  if (at(TokenKind::kInt) || at(TokenKind::kFloat)) {
    return leaf(at(TokenKind::kInt) ? Kind::kInt : Kind::kFloat);
  }
  if (at(TokenKind::kString)) {
    return leaf(Kind::kString);
  }
  if (at(TokenKind::kWord) && !at("not")) {
    return word();
  }
  if (at("$") || at("%")) {
    return node_path();
  }
  if (at("{")) {
    return dictionary();
  }
  Node* node = open(Kind::kUnary);
  if (accept("(")) {
    const Scoped brackets(in_brackets_, true);
    node->kind = Kind::kGroup;
    add(node, expression());
    expect(")");
  } else if (accept("[")) {
    node->kind = Kind::kArray;
    list("]", [&] { add(node, expression()); });
  } else if (accept("not") || accept("!")) {
    node->name = "not";
    add(node, expression(kNotLevel));
  } else if (at("-") || at("+") || at("~")) {
    node->name = take().text;
    add(node, expression(node->name == "~" ? kBitNotLevel : kSignLevel));
  } else {
    expected("an expression");
  }
  return close(node);
}

Node* Parser::word() {
  if (at("func")) {
    return function(Kind::kLambda);
  }
  if (at("true") || at("false") || at("null")) {
    return leaf(Kind::kLiteral);
  }
  Node* node = open(Kind::kName);
  if (accept("await")) {
    node->kind = Kind::kAwait;
    add(node, expression(kAwaitLevel));
  } else {
    node->name = identifier();
  }
  return close(node);
}

Node* Parser::dictionary() {
  Node* node = open(Kind::kDictionary);
  take();
  list("}", [&] {
    if (second_is("=") && (at(TokenKind::kWord) || at(TokenKind::kString))) {
      add(node, leaf(Kind::kString));
      take();
    } else {
      add(node, expression());
      expect(":");
    }
    add(node, expression());
  });
  return close(node);
}

Node* Parser::node_path() {
  Node* node = open(Kind::kGetNode);
  if (accept("$")) {
    accept("/");
  }
  do {
    accept("%");
    if (!at(TokenKind::kWord) && !at(TokenKind::kString)) {
      expected("a node's name");
    }
    take();
  } while (accept("/"));
  node->name = script_.text(*close(node));
  return node;
}

}  // namespace gdparity::gdscript
