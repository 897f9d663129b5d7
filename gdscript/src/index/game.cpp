#include <gdscript/game.hpp>

#include <gdscript/engine.hpp>

#include "base/lists.hpp"
#include "index/indexer.hpp"
#include "index/words.hpp"

namespace gdparity::gdscript {

std::string Function::id() const {
  const std::string prefix = owner->id() + (owner->outer == nullptr ? ':' : '.');
  if (node->kind == Kind::kClass) {
    return prefix + "(fields)";
  }
  return prefix + std::string(name()) +
         (node->has(kSetter)   ? ".set"
          : node->has(kGetter) ? ".get"
                               : "");
}

Place Function::place() const { return owner->script->place(*node); }

std::string Class::id() const {
  return outer == nullptr
             ? script->path()
             : outer->id() + (outer->outer == nullptr ? ':' : '.') + std::string(name());
}

const Node* Class::find(std::string_view member) const {
  for (const Class* at = this; at != nullptr; at = at->base) {
    if (const Node* found = pointer_in(at->members, member)) {
      return found;
    }
  }
  return nullptr;
}

bool Class::extends(const Class& other) const {
  return this == &other || (base != nullptr && base->extends(other));
}

bool Class::extends(std::string_view engine_class) const {
  return inherits(engine_base, engine_class);
}

bool Class::is_ui() const {
  return extends("Control") || extends("Window") || extends("CanvasLayer");
}

bool Game::needs_text(std::string_view path) {
  return among(path.substr(path.rfind('.') + 1), "gd tscn escn tres") ||
         path.ends_with(".gd.uid") || path == "res://project.godot";
}

bool Game::is_foreign_code(std::string_view path) {
  return among(path.substr(path.rfind('.') + 1), "cs gdextension gdc");
}

Game::Game(Texts texts) : texts_(std::move(texts)) { Indexer(*this).run(); }

const Class* Game::find_class(std::string_view name) const {
  return pointer_in(classes_by_name_, name);
}

const Function* Game::find_function(std::string_view id) const {
  const std::size_t mark = id.find_last_of(":.");
  const Class* owner = find_class(id.substr(0, mark));
  const Node* found = owner == nullptr ? nullptr : owner->find(id.substr(mark + 1));
  return found != nullptr && found->kind == Kind::kFunction ? &function_of(*found) : nullptr;
}

const Autoload* Game::find_autoload(std::string_view name) const {
  return find_first(autoloads_, [name](const Autoload& each) { return each.name == name; });
}

const Class* Game::script_of(const std::string& path) const {
  return pointer_in(scripts_of_files_, path);
}

std::string Game::resolve_path(const std::string& path, const Script& from) const {
  return resolve_game_path(path, from.path(), paths_by_uid_);
}

const Class& Game::class_of(const Node& node) const {
  const Node* at = &node;
  while (at->kind != Kind::kClass) {
    at = at->parent;
  }
  return *classes_by_node_.at(at);
}

const Function& Game::function_of(const Node& node) const {
  const Node* at = &node;
  while (at->kind != Kind::kFunction && at->kind != Kind::kClass) {
    at = at->parent;
  }
  return *functions_by_node_.at(at);
}

const Field* Game::field_of(const Node& declaration) const {
  return pointer_in(fields_by_node_, &declaration);
}

const Enum& Game::enum_of(const Node& declaration) const {
  return enums_.at(declaration.kind == Kind::kEnum ? &declaration : declaration.parent);
}

}  // namespace gdparity::gdscript
