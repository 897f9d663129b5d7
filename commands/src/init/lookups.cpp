// What the text says of containers' keys and elements.
#include <algorithm>

#include "init/clues.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kLargestTable = 24;

/// Whether it is `table.get(key)`, with or without a default.
bool is_get(const gdscript::Node& node) {
  return node.kind == gdscript::Kind::kCall && !node.arguments().empty() &&
         node[0].is(gdscript::Kind::kAttribute, "get");
}

bool is_stored_to(const gdscript::Node& node) {
  return node.parent->is(gdscript::Kind::kAssign, "=") && node.parent->children[0] == &node;
}

std::size_t position_of(const gdscript::Node& parameter) {
  const auto all = parameter.parent->parameters();
  return std::ranges::find(all, &parameter) - all.begin();
}

}  // namespace

gdscript::Type Clues::used_as(const gdscript::Node& expression) const {
  using enum gdscript::Kind;
  const gdscript::Node& parent = *expression.parent;
  if (parent.kind == kAssign || parent.kind == kBinary) {
    return resolver_.type_of(parent[&parent[0] == &expression ? 1 : 0]);
  }
  if (parent.kind == kVariable || parent.kind == kCast) {
    return resolver_.type_of(parent);
  }
  if (parent.kind == kFor) {
    return {"Array"};
  }
  if (parent.kind == kIndex && &parent[0] == &expression) {
    return {resolver_.type_of(parent[1]).name == "String" ? "Dictionary" : "Array"};
  }
  for (const gdscript::Link& link :
       parent.kind == kCall ? analysis_.callees(parent) : std::vector<gdscript::Link>()) {
    const auto at = static_cast<std::size_t>(std::ranges::find(parent.arguments(), &expression) -
                                             parent.arguments().begin());
    const gdscript::Node& function = *link.function->node;
    if (function.kind == kFunction && at < function.parameters().size()) {
      return resolver_.type_of(*function.parameters()[at]);
    }
  }
  return parent.kind == kReturn ? resolver_.type_of(*analysis_.game().function_of(parent).node)
                                : gdscript::Type();
}

// A default is the last argument, and says more than a use does, but for a 0 that means 0.0.
gdscript::Type Clues::looked_up_as(const gdscript::Node& call) const {
  const gdscript::Type used = used_as(call);
  const gdscript::Type given =
      call.arguments().size() > 1 ? resolver_.type_of(*call.children.back()) : gdscript::Type();
  const bool says_more =
      given.known() && given.name != "null" && (given.name != "int" || used.name != "float");
  return says_more ? given : used;
}

void Clues::visit_lookup(const gdscript::Node& node) {
  using enum gdscript::Kind;
  using enum Entry::Use;
  if (node.kind == kIndex) {
    look_up(node[0], node[1], {{}, used_as(node), &node, is_stored_to(node) ? kStores : kNeeds});
  } else if (is_get(node)) {
    look_up(node[0][0], node[1], {{}, looked_up_as(node), &node, kGets});
  } else if (node.kind == kCall && !node.arguments().empty() && node[0].is(kAttribute, "has")) {
    look_up(node[0][0], node[1], {{}, {}, &node, kTests});
  } else if (node.kind == kBinary && node.name.ends_with("in")) {
    look_up(node[1], node[0], {{}, {}, &node, kTests});
  } else if (node.kind == kAttribute && node.call() == nullptr &&
             resolver_.meaning(node).receiver.name == "Dictionary") {
    about(node[0]).entries.push_back({node.name, used_as(node), &node,
                                      is_stored_to(node) ? kStores : kNeeds,
                                      &analysis_.game().function_of(node)});
  }
}

void Clues::look_up(const gdscript::Node& container, const gdscript::Node& key, Entry entry) {
  const gdscript::Node* declaration = declaration_of(container);
  if (declaration == nullptr) {
    return;
  }
  Clue& clue = clues_[declaration];
  entry.key = constant(key);
  entry.function = &analysis_.game().function_of(key);
  clue.entries.push_back(entry);
  if (!entry.key.is_null()) {
    return;
  }
  if (const gdscript::Node* parameter = parameter_behind(key)) {
    keyed_[parameter].insert(declaration);
  }
  clue.key = clue.key.known() ? clue.key : resolver_.type_of(key);
  // What is only tested for truth passes for a bool, until a store shows what it is.
  const bool is_open =
      !clue.element.known() || (clue.element.name == "bool" && entry.use == Entry::Use::kStores);
  if (is_open && entry.type.known() && entry.type.name != "null") {
    clue.element = entry.type;
  }
  const gdscript::Node& place = key.bare();
  const bool is_shifted =
      place.is(gdscript::Kind::kBinary, "+") || place.is(gdscript::Kind::kBinary, "-");
  about(is_shifted ? place[0] : place).is_index |= !entry.part->is(gdscript::Kind::kBinary, "in");
  const gdscript::Node* start = declaration->value();
  if (start != nullptr && start->kind == gdscript::Kind::kDictionary) {
    for (std::size_t at = 0; at < start->children.size(); at += 2) {
      give(declaration_of(key), (*start)[at]);
    }
  }
}

// Also through `var name = aliases.get(key, key)`.
const gdscript::Node* Clues::parameter_behind(const gdscript::Node& key) {
  const gdscript::Node* declaration = declaration_of(key);
  if (declaration != nullptr && declaration->kind == gdscript::Kind::kVariable &&
      declaration->value() != nullptr && is_get(*declaration->value())) {
    declaration = declaration_of(*declaration->value()->children.back());
  }
  return declaration != nullptr && declaration->kind == gdscript::Kind::kParameter ? declaration
                                                                                   : nullptr;
}

// `setting("speed", 1)` looks "speed" up in whatever `setting` looks its parameter up in.
void Clues::look_up_through(const gdscript::Node& call, const gdscript::Node& parameter) {
  const auto keyed = keyed_.find(&parameter);
  const gdscript::Node& argument = call[position_of(parameter) + 1];
  const Value key = constant(argument);
  const gdscript::Node* passed_on = key.is_null() ? parameter_behind(argument) : nullptr;
  if (keyed == keyed_.end() || passed_on == &parameter) {
    return;
  }
  for (const gdscript::Node* container : keyed->second) {
    if (container->parent == parameter.parent) {
      const std::size_t at = position_of(*container) + 1;
      container = at < call.children.size() ? declaration_of(call[at]) : nullptr;
    }
    if (container != nullptr && key.is_text()) {
      clues_[container].add_entry(
          {key, looked_up_as(call), &call, Entry::Use::kGets, &analysis_.game().function_of(call)});
    } else if (container != nullptr && passed_on != nullptr) {
      keyed_[passed_on].insert(container);
    }
  }
}

bool Clues::read_table(const gdscript::Node& holder, const gdscript::Node& table) {
  std::vector<Entry> entries;
  for (std::size_t at = 0; at + 1 < table.children.size(); at += 2) {
    const gdscript::Node& value = table[at + 1];
    const Entry& entry = entries.emplace_back(
        Entry{constant(table[at]), resolver_.type_of(value), &value, Entry::Use::kStarts});
    give(&value, value);
    const bool is_plain =
        value.kind == gdscript::Kind::kDictionary
            ? read_table(value, value)
            : !constant(value).is_null() || find_engine_type(entry.type.name) != nullptr;
    // Keys that are no texts share one domain.
    const bool is_in_line = entry.key.is_text() ? entries[0].key.is_text()
                                                : entry.key.is_int() && entries[0].key.is_int() &&
                                                      entry.type == entries[0].type;
    if (!is_plain || !is_in_line || entries.size() > kLargestTable) {
      return false;
    }
  }
  std::vector<Entry>& known = clues_[&holder].entries;
  known.insert(known.begin(), entries.begin(), entries.end());
  return true;
}

}  // namespace gdparity::commands
