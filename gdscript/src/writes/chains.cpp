#include "writes/chains.hpp"

#include <algorithm>

#include "marks/markable.hpp"

namespace gdparity::gdscript {

std::optional<Chain> ChainSpeller::of(const Node& expression, bool is_sure) const {
  const Node& node = expression.bare();
  if (node.kind == Kind::kIndex) {
    return with_key(node[0], node[1], is_sure);
  }
  if (node.kind == Kind::kCall && node[0].is(Kind::kAttribute, "get") && node.children.size() > 1 &&
      resolver.meaning(node[0]).declaration == nullptr) {
    return with_key(node[0][0], node[1], is_sure);
  }
  if (node.kind == Kind::kGetNode && is_sure) {
    return Chain{std::string(node.name)};
  }
  return node.is_named() ? of_name(node, is_sure) : std::nullopt;
}

std::optional<Chain> ChainSpeller::with_key(const Node& base, const Node& key, bool is_sure) const {
  std::optional<Chain> chain = of(base, is_sure);
  if (!chain || !is_harmless(key, is_sure) || script.text(key).find('\n') != std::string::npos) {
    return std::nullopt;
  }
  chain->text.append(", ").append(script.text(key));
  return chain;
}

std::optional<Chain> ChainSpeller::of_name(const Node& name, bool is_sure) const {
  const Meaning& meaning = resolver.meaning(name);
  const std::string text(script.text(name));
  const bool is_bare = name.kind == Kind::kName;
  if (meaning.sort == Meaning::Sort::kField && meaning.declaration->has(kStatic)) {
    const bool can_read = !getters.contains(name.name) && text.find('\n') == std::string::npos &&
                          (is_bare || resolver.type_of(name[0]).is_class);
    return can_read ? std::optional(Chain{text, meaning.declaration}) : std::nullopt;
  }
  if (meaning.sort == Meaning::Sort::kLocal) {
    return Chain{text, meaning.declaration};
  }
  if (meaning.sort == Meaning::Sort::kAutoload || name.is(Kind::kName, "self")) {
    return Chain{text};
  }
  // The engine may refuse a property, as it does `global_position` outside the tree.
  if (meaning.sort != Meaning::Sort::kField && meaning.sort != Meaning::Sort::kUnknown &&
      !(meaning.sort == Meaning::Sort::kEngineProperty &&
        (is_sure || !meaning.receiver.is_object()))) {
    return std::nullopt;
  }
  const Function& function = resolver.game().function_of(name);
  const bool has_self = function.node->kind == Kind::kFunction && !function.is_static();
  std::optional<Chain> chain = !is_bare   ? of(name[0], is_sure)
                               : has_self ? std::optional(Chain{"self"})
                                          : std::nullopt;
  if (chain) {
    chain->text += fmt::format(", &\"{}\"", name.name);
  }
  return chain;
}

bool ChainSpeller::is_harmless(const Node& key, bool is_sure) const {
  if (key.kind == Kind::kName) {
    return !getters.contains(key.name);
  }
  if (is_fixed(resolver, key)) {
    return true;
  }
  return is_sure && key.kind != Kind::kCall && key.kind != Kind::kAwait &&
         key.kind != Kind::kLambda && !getters.contains(key.name) &&
         std::ranges::all_of(key.children,
                             [&](const Node* part) { return is_harmless(*part, true); });
}

}  // namespace gdparity::gdscript
