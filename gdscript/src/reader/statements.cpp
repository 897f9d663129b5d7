#include "reader/parser.hpp"

namespace gdparity::gdscript {

Node* Parser::block() {
  expect(":");
  Node* node = open(Kind::kBlock);
  if (lambda_ended()) {
    node->end = node->begin;
    return node;
  }
  suite([&] { add(node, statement()); });
  return close(node);
}

Node* Parser::statement() {
  if (at(TokenKind::kAnnotation)) {
    return annotation();
  }
  if (at("if")) {
    return conditional();
  }
  if (at("while") || at("for")) {
    return loop();
  }
  if (at("match")) {
    return match();
  }
  Node* node = simple_statement();
  end_statement();
  return node;
}

Node* Parser::simple_statement() {
  if (at("var") || at("const")) {
    return variable(at("var") ? Kind::kVariable : Kind::kConstant, false);
  }
  if (at("pass") || at("break") || at("continue") || at("breakpoint")) {
    return leaf(Kind::kKeyword);
  }
  if (at("return")) {
    Node* node = leaf(Kind::kReturn);
    if (!line_ended() && !at(";") && !lambda_ended()) {
      add(node, expression());
    }
    return close(node);
  }
  Node* target = expression();
  // The expression took every comparison, so what ends in `=` here assigns.
  if (!at(TokenKind::kSymbol) || !next().text.ends_with('=')) {
    return target;
  }
  Node* node = open(Kind::kAssign, target);
  node->name = take().text;
  add(node, expression());
  return close(node);
}

Node* Parser::conditional() {
  Node* node = open(Kind::kIf);
  const auto goes_on = [&](std::string_view word) {
    return next().text == word && next().starts_line && next().indent == indent_;
  };
  do {
    take();
    add(node, expression());
    add(node, block());
  } while (goes_on("elif"));
  if (goes_on("else")) {
    take();
    add(node, block());
  }
  return close(node);
}

Node* Parser::loop() {
  Node* node = open(at("for") ? Kind::kFor : Kind::kWhile);
  take();
  if (node->kind == Kind::kFor) {
    node->name = identifier();
    if (accept(":")) {
      node->type = type();
    }
    expect("in");
  }
  add(node, expression());
  add(node, block());
  return close(node);
}

Node* Parser::match() {
  Node* node = open(Kind::kMatch);
  take();
  add(node, expression());
  expect(":");
  suite([&] {
    if (accept("pass")) {
      end_statement();
    } else if (at(TokenKind::kAnnotation)) {
      annotation();
    } else {
      add(node, branch());
    }
  });
  return close(node);
}

Node* Parser::branch() {
  Node* node = open(Kind::kBranch);
  do {
    add(node, pattern());
  } while (accept(","));
  if (at("when")) {
    Node* guard = leaf(Kind::kWhen);
    add(guard, expression());
    add(node, close(guard));
  }
  add(node, block());
  return close(node);
}

Node* Parser::pattern() {
  const auto depth = deeper();
  if (at("..")) {
    return leaf(Kind::kRest);
  }
  if (!at("var") && !at("[") && !at("{")) {
    return expression();
  }
  Node* node = open(at("var") ? Kind::kBind : at("[") ? Kind::kArray : Kind::kDictionary);
  take();
  if (node->kind == Kind::kBind) {
    node->name = identifier();
  } else if (node->kind == Kind::kArray) {
    list("]", [&] { add(node, pattern()); });
  } else {
    list("}", [&] {
      add(node, pattern());
      Node* value = accept(":") ? pattern() : close(open(Kind::kRest));
      value->begin = std::min(value->begin, value->end);
      add(node, value);
    });
  }
  return close(node);
}

}  // namespace gdparity::gdscript
