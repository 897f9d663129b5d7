#include "marks/markable.hpp"

#include <algorithm>

namespace gdparity::gdscript {

bool is_fixed(const Resolver& resolver, const Node& expression) {
  switch (expression.kind) {
    case Kind::kName:
    case Kind::kAttribute: {
      const Meaning::Sort sort = resolver.meaning(expression).sort;
      return sort == Meaning::Sort::kConstant || sort == Meaning::Sort::kEngineConstant;
    }
    case Kind::kAwait:
    case Kind::kCall:
    case Kind::kGetNode:
    case Kind::kLambda:
      return false;
    default:
      return std::ranges::all_of(expression.children,
                                 [&](const Node* part) { return is_fixed(resolver, *part); });
  }
}

bool can_be_wrapped(const Node& expression) {
  const Node* last = &expression;
  while (last->kind != Kind::kLambda && !last->children.empty() &&
         last->children.back()->end == expression.end) {
    last = last->children.back();
  }
  return last->kind != Kind::kLambda;
}

bool holds(const Node& node, Kind kind) {
  return node.kind == kind ||
         (node.kind != Kind::kLambda &&
          std::ranges::any_of(node.children, [&](const Node* part) { return holds(*part, kind); }));
}

std::vector<const Node*> running_parts(const Node& node) {
  std::vector<const Node*> parts;
  for (const Node* part : node.children) {
    const bool is_pattern =
        node.kind == Kind::kBranch && part->kind != Kind::kWhen && part->kind != Kind::kBlock;
    const bool is_apart = part->kind == Kind::kFunction || part->kind == Kind::kClass ||
                          part->kind == Kind::kParameter;
    const bool is_compiled = part->kind == Kind::kConstant || part->kind == Kind::kAnnotation ||
                             part->kind == Kind::kEnum ||
                             (part->kind == Kind::kCall && (*part)[0].is(Kind::kName, "preload"));
    if (!is_pattern && !is_apart && !is_compiled) {
      parts.push_back(part);
    }
  }
  return parts;
}

}  // namespace gdparity::gdscript
