#include "analysis/collector.hpp"
#include "index/words.hpp"

namespace gdparity::gdscript {

void Collector::literals(const Node& node) {
  if (node.kind == Kind::kBinary && among(node.name, "== != < > <= >=")) {
    literal(Effect::kComparesWith, node[0], node[1]);
    literal(Effect::kComparesWith, node[1], node[0]);
  } else if (node.kind == Kind::kBinary && node.name.ends_with("in")) {
    literal(Effect::kIndexesBy, node[0], node[1]);
    literal(Effect::kComparesWith, node[1], node[0]);
  } else if (node.kind == Kind::kBranch) {
    for (const Node* pattern : node.children) {
      literal(Effect::kComparesWith, *pattern, (*node.parent)[0]);
    }
  } else if (node.kind == Kind::kIndex) {
    literal(Effect::kIndexesBy, node[1], node[0]);
    if (resolver_.type_of(node[0]).name == "Dictionary") {
      literal(Effect::kComparesWith, node[0], node[1]);
    }
  } else if (node.kind == Kind::kAttribute && node.call() == nullptr) {
    if (resolver_.meaning(node).receiver.name == "Dictionary") {
      literal(Effect::kIndexesBy, node, node[0]);
    }
  } else if (node.kind == Kind::kAttribute && !node.call()->arguments().empty()) {
    const Node& first = (*node.call())[1];
    if (among(node.name, "has get erase get_or_add has_all")) {
      literal(Effect::kIndexesBy, first, node[0]);
      literal(Effect::kComparesWith, node[0], first);
    } else if (among(node.name, "begins_with ends_with contains find count")) {
      literal(Effect::kComparesWith, first, node[0]);
    }
  }
}

// A constant list or table stands for each of its elements or keys.
void Collector::literal(Effect effect, const Node& value, const Node& other) {
  const Node* declaration = resolver_.meaning(value.bare()).declaration;
  const Node& given =
      declaration && declaration->kind == Kind::kConstant ? (*declaration)[0] : value.bare();
  std::vector<const Node*> parts{&value};
  if (given.kind == Kind::kArray || given.kind == Kind::kDictionary) {
    parts.clear();
    for (std::size_t at = 0; at < given.children.size(); at += given.kind == Kind::kArray ? 1 : 2) {
      parts.push_back(given.children[at]);
    }
  }
  for (const Node* part : parts) {
    const bool is_key = part->kind == Kind::kAttribute && &(*part)[0] == &other;
    Constant found = is_key ? std::string(part->name) : resolver_.constant(*part);
    if (!std::holds_alternative<std::monostate>(found)) {
      const std::string_view text = is_key ? part->name : game_.class_of(*part).script->text(*part);
      Fact& fact = add(effect, std::string(text), value);
      fact.value = std::move(found);
      fact.subject = resolver_.meaning(other.bare()).declaration;
    }
  }
}

}  // namespace gdparity::gdscript
