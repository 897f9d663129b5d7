#include "index/indexer.hpp"

#include <gdscript/types.hpp>

namespace gdparity::gdscript {

void Indexer::run() {
  for (const auto& [path, text] : game_.texts_) {
    if (path.ends_with(".gd")) {
      add_script(path, text);
    } else if (path.ends_with(".uid")) {
      game_.paths_by_uid_[text.substr(0, text.find_first_of("\r\n"))] =
          path.substr(0, path.rfind('.'));
    } else if (Game::needs_text(path)) {
      add_scene(path, text);
    }
  }
  link_scenes();
  add_autoloads();
  link_bases();
  link_accessors();
  number_enums();
}

const Script* Indexer::add_script(const std::string& path, std::string text) {
  try {
    const auto [entry, is_new] =
        game_.scripts_.emplace(path, std::make_unique<Script>(path, std::move(text)));
    if (!is_new) {
      throw Error(Place{path}, "two scripts in the file have this id", "Save it again in Godot");
    }
    const Script& script = *entry->second;
    add_class(script, script.root(), nullptr);
    game_.scripts_of_files_[path] = game_.classes_by_node_.at(&script.root());
    return &script;
  } catch (const Error& error) {
    game_.unreadable_.push_back(error);
    return nullptr;
  }
}

void Indexer::add_class(const Script& script, const Node& node, const Class* outer) {
  Class& added = game_.classes_.emplace_back();
  added.script = &script;
  added.node = &node;
  added.outer = outer;
  added.initializer = add_function(added, node);
  game_.classes_by_node_[&node] = &added;
  game_.classes_by_name_[added.id()] = &added;
  if (outer == nullptr && !node.name.empty()) {
    game_.classes_by_name_.emplace(node.name, &added);
  }
  for (const Node* member : node.children) {
    add_member(added, *member);
  }
}

void Indexer::add_member(Class& owner, const Node& node) {
  if (node.kind != Kind::kAnnotation && !node.name.empty()) {
    owner.members.emplace(node.name, &node);
  }
  if (node.kind == Kind::kClass) {
    add_class(*owner.script, node, &owner);
  } else if (node.kind == Kind::kFunction) {
    owner.functions.push_back(add_function(owner, node));
  } else if (node.kind == Kind::kVariable) {
    Field& field = game_.fields_.emplace_back(Field{&owner, &node});
    game_.fields_by_node_[&node] = &field;
    owner.fields.push_back(&field);
    for (const Node* child : node.children) {
      if (child->kind == Kind::kFunction) {
        (child->has(kSetter) ? field.setter : field.getter) = add_function(owner, *child);
      }
    }
  } else if (node.kind == Kind::kEnum) {
    owner.enums.push_back(&(game_.enums_[&node] = {std::string(node.name), &owner}));
    if (node.name.empty()) {
      for (const Node* entry : node.children) {
        owner.members.emplace(entry->name, entry);
      }
    }
  }
}

const Function* Indexer::add_function(const Class& owner, const Node& node) {
  game_.functions_.push_back({&owner, &node, game_.functions_.size()});
  return game_.functions_by_node_[&node] = &game_.functions_.back();
}

// A base may be named through another class's base, so it takes rounds.
void Indexer::link_bases() {
  std::vector<Class*> waiting;
  for (Class& each : game_.classes_) {
    if (each.node->type != nullptr) {
      waiting.push_back(&each);
    }
  }
  while (std::erase_if(waiting, [this](Class* each) { return link_base(*each); }) > 0) {
  }
  for (Class* each : waiting) {
    each->has_unknown_base = true;
    each->engine_base = "Object";
  }
  for (Class& each : game_.classes_) {
    for (const Class* above = each.base; above != nullptr; above = above->base) {
      each.engine_base = above->engine_base;
      each.has_unknown_base = above->has_unknown_base;
    }
  }
}

bool Indexer::link_base(Class& derived) {
  const Node& written = *derived.node->type;
  const Resolver resolver(game_);
  Type base;
  if (written[0].kind == Kind::kName) {
    base = resolver.named_type(written[0].name, derived);
  } else if (const Class* file =
                 game_.find_class(game_.resolve_path(string_value(written[0]), *derived.script))) {
    base = Type::of(*file);
  }
  for (const Node* part : written.arguments()) {
    const Node* inner = base.script == nullptr ? nullptr : base.script->find(part->name);
    base = inner == nullptr ? Type() : resolver.type_of(*inner);
  }
  if (!base.known() || (base.script != nullptr && base.script->extends(derived))) {
    return false;
  }
  derived.base = base.script;
  derived.engine_base = base.name;
  if (base.script != nullptr) {
    game_.classes_by_node_.at(base.script->node)->derived.push_back(&derived);
  }
  return true;
}

void Indexer::link_accessors() {
  for (Field& field : game_.fields_) {
    for (const Node* child : field.node->children) {
      const Node* named = child->kind == Kind::kAccessor ? field.owner->find(child->name) : nullptr;
      if (named != nullptr && named->kind == Kind::kFunction) {
        (child->has(kSetter) ? field.setter : field.getter) = &game_.function_of(*named);
      }
    }
  }
}

void Indexer::number_enums() {
  const Resolver resolver(game_);
  for (const Class& owner : game_.classes_) {
    for (const Node* member : owner.node->children) {
      if (member->kind != Kind::kEnum) {
        continue;
      }
      for (const Node* entry : member->children) {
        const Constant value = resolver.constant(*entry);
        if (const auto* number = std::get_if<std::int64_t>(&value)) {
          game_.enums_.at(member).values.emplace_back(entry->name, *number);
        }
      }
    }
  }
}

}  // namespace gdparity::gdscript
