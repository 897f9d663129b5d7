#include "reader/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace gdparity::gdscript {

bool Parser::accept(std::string_view text) {
  const bool found = at(text);
  at_ += found ? 1 : 0;
  return found;
}

void Parser::expect(std::string_view text) {
  if (!accept(text)) {
    expected(fmt::format("`{}`", text));
  }
}

std::string_view Parser::identifier() {
  static const std::unordered_set<std::string_view> reserved{
      "and",  "as",      "await", "break", "class",  "class_name", "const", "continue", "elif",
      "else", "extends", "enum",  "for",   "func",   "if",         "in",    "is",       "not",
      "or",   "pass",    "var",   "while", "return", "signal",     "static"};
  if (!at(TokenKind::kWord) || reserved.contains(next().text)) {
    expected("a name");
  }
  return take().text;
}

void Parser::fail(const std::string& problem) const {
  throw Error({script_.path(), next().line}, problem, "Mend it so that Godot 4 accepts the script");
}

void Parser::expected(std::string_view what) const {
  const bool ended = at_ > 0 && (line_ended() || next().kind == TokenKind::kEnd);
  const std::string found = ended                               ? "the end of the line"
                            : next().kind == TokenKind::kString ? "a string"
                                                                : fmt::format("`{}`", next().text);
  throw Error({script_.path(), tokens_[ended ? at_ - 1 : at_].line},
              fmt::format("expected {}, but found {}", what, found),
              "Mend it so that Godot 4 accepts the script");
}

Parser::Scoped<int> Parser::deeper() {
  constexpr int kMaxDepth = 200;
  if (depth_ >= kMaxDepth) {
    throw Error({script_.path(), next().line},
                fmt::format("the code is nested more than {} deep", kMaxDepth), "Split it");
  }
  return {depth_, depth_ + 1};
}

Node* Parser::open(Kind kind) {
  Node& node = nodes_.emplace_back();
  node.kind = kind;
  node.line = next().line;
  node.begin = static_cast<std::uint32_t>(next().text.data() - script_.text().data());
  return &node;
}

Node* Parser::open(Kind kind, Node* first) {
  Node* node = open(kind);
  node->line = first->line;
  node->begin = first->begin;
  node->children.reserve(2);
  add(node, first);
  return node;
}

Node* Parser::leaf(Kind kind) {
  Node* node = open(kind);
  node->name = take().text;
  return close(node);
}

void Parser::add(Node* parent, Node* child) {
  if (child->height >= Node::kMaxHeight) {
    throw Error(script_.place(*child),
                fmt::format("an expression chains more than {} operations", Node::kMaxHeight),
                "Split it");
  }
  child->parent = parent;
  parent->height = std::max<int>(parent->height, child->height + 1);
  parent->children.push_back(child);
}

Node* Parser::close(Node* node) {
  const std::string_view last = tokens_[at_ - 1].text;
  node->end = static_cast<std::uint32_t>(last.data() + last.size() - script_.text().data());
  return node;
}

bool Parser::lambda_ended() const {
  const std::string_view text = next().text;
  return in_lambda_ && (text == ")" || text == "," || text == "]" || text == "}");
}

void Parser::end_statement() {
  bool ended = next().starts_line || lambda_ended();
  while (accept(";")) {
    ended = true;
  }
  if (!ended) {
    expected("the end of the statement");
  }
}

}  // namespace gdparity::gdscript
