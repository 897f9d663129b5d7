#include "reader/parser.hpp"

namespace gdparity::gdscript {

const Node* Parser::file() {
  Node* root = open(Kind::kClass);
  std::uint8_t flags = 0;
  lines([&] { member(root, flags); });
  root->line = 1;
  root->begin = 0;
  root->end = static_cast<std::uint32_t>(script_.text().size());
  return root;
}

// `flags` gathers what annotations say of the next member.
void Parser::member(Node* owner, std::uint8_t& flags) {
  if (at(TokenKind::kAnnotation)) {
    Node* mark = annotation();
    const bool heading = mark->name.ends_with("group") || mark->name == "export_category";
    flags |= mark->name == "onready"                        ? kOnReady
             : mark->name == "abstract"                     ? kAbstract
             : mark->name.starts_with("export") && !heading ? kExported
                                                            : 0;
    add(owner, mark);
    return;
  }
  Node* node = nullptr;
  const std::uint32_t begin = next().text.data() - script_.text().data();
  flags |= accept("static") ? kStatic : 0;
  if (at("func")) {
    node = function(Kind::kFunction);
  } else if (at("var") || at("const")) {
    node = variable(at("var") ? Kind::kVariable : Kind::kConstant, true);
  } else if (at("class")) {
    node = inner_class();
  } else if (at("enum")) {
    node = enumeration();
  } else if (at("signal")) {
    node = open(Kind::kSignal);
    take();
    node->name = identifier();
    if (at("(")) {
      parameters(node);
    }
    close(node);
  } else if (at("class_name") || at("extends")) {
    owner->name = accept("class_name") ? identifier() : owner->name;
    owner->flags |= flags & kAbstract;
    extends(owner);
  } else if (at("pass") || at(TokenKind::kString)) {
    take();
  } else {
    expected("a declaration");
  }
  if (node != nullptr) {
    node->begin = begin;
    node->flags |= flags;
    add(owner, node);
  }
  flags = 0;
  end_statement();
}

Node* Parser::annotation() {
  Node* node = leaf(Kind::kAnnotation);
  node->name.remove_prefix(1);
  if (accept("(")) {
    list(")", [&] { add(node, expression()); });
  }
  return close(node);
}

Node* Parser::inner_class() {
  Node* node = open(Kind::kClass);
  take();
  node->name = identifier();
  extends(node);
  expect(":");
  std::uint8_t flags = 0;
  suite([&] { member(node, flags); });
  return close(node);
}

void Parser::extends(Node* owner) {
  if (!accept("extends")) {
    return;
  }
  Node* node = open(Kind::kExtends);
  do {
    const bool is_path = node->children.empty() && at(TokenKind::kString);
    if (!is_path && !at(TokenKind::kWord)) {
      expected("a class or a path");
    }
    add(node, leaf(is_path ? Kind::kString : Kind::kName));
  } while (accept("."));
  node->parent = owner;
  owner->type = close(node);
}

Node* Parser::function(Kind kind) {
  Node* node = open(kind);
  take();
  if (kind == Kind::kFunction || !at("(")) {
    node->name = identifier();
  }
  parameters(node);
  if (accept("->")) {
    node->type = type();
  }
  if (kind == Kind::kLambda || at(":")) {
    const Scoped lambda(in_lambda_, kind == Kind::kLambda);
    add(node, block());
  }
  return close(node);
}

void Parser::parameters(Node* owner) {
  expect("(");
  list(")", [&] {
    Node* node = open(Kind::kParameter);
    node->flags = accept("...") ? kVariadic : 0;
    node->name = identifier();
    type_and_value(node);
    add(owner, close(node));
  });
}

void Parser::type_and_value(Node* node) {
  if (accept(":")) {
    if (at("=")) {
      node->flags |= kInferred;
    } else if (at(TokenKind::kWord)) {  // Godot takes a colon with no type after it.
      node->type = type();
    }
  }
  if (accept("=")) {
    add(node, expression());
  }
}

// Whether the colon that comes next opens the accessors, and not a type.
bool Parser::at_accessor() const {
  return at(":") && (tokens_[at_ + 1].starts_line || second_is("set") || second_is("get"));
}

Node* Parser::variable(Kind kind, bool is_member) {
  Node* node = open(kind);
  take();
  node->name = identifier();
  if (!is_member || !at_accessor()) {
    type_and_value(node);
  }
  if (kind == Kind::kConstant && node->children.empty()) {
    expected("`=` and a value");
  }
  if (is_member && kind == Kind::kVariable && accept(":")) {
    accessors(node);
  }
  return close(node);
}

void Parser::accessors(Node* owner) {
  suite([&] {
    if (!at("set") && !at("get")) {
      expected("`set` or `get`");
    }
    Node* node = open(second_is("=") ? Kind::kAccessor : Kind::kFunction);
    node->flags = take().text == "set" ? kSetter : kGetter;
    if (accept("=")) {
      node->name = identifier();
      add(owner, close(node));
      if (!accept(",")) {
        end_statement();
      }
      return;
    }
    node->name = owner->name;
    if (at("(")) {
      parameters(node);
    }
    add(node, block());
    add(owner, close(node));
  });
}

Node* Parser::enumeration() {
  Node* node = open(Kind::kEnum);
  take();
  const Scoped brackets(in_brackets_, true);
  if (!at("{")) {
    node->name = identifier();
  }
  expect("{");
  list("}", [&] {
    Node* entry = open(Kind::kEnumValue);
    entry->name = identifier();
    if (accept("=")) {
      add(entry, expression());
    }
    add(node, close(entry));
  });
  return close(node);
}

Node* Parser::type() {
  const auto depth = deeper();
  Node* node = open(Kind::kType);
  do {
    identifier();
  } while (accept("."));
  node->name = script_.text(*close(node));
  if (accept("[")) {
    list("]", [&] { add(node, type()); });
  }
  return close(node);
}

}  // namespace gdparity::gdscript
