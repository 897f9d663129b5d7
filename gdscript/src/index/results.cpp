#include <gdscript/types.hpp>

#include "index/words.hpp"

namespace gdparity::gdscript {

Type Resolver::result_of(const Node& call) const {
  const Meaning& callee = meaning(call[0]);
  const Type& receiver = callee.receiver;
  if (callee.sort == Meaning::Sort::kFunction) {
    return type_of(*callee.declaration);
  }
  if (callee.sort == Meaning::Sort::kNew) {
    return as_instance(receiver);
  }
  if (callee.sort == Meaning::Sort::kType) {
    return as_instance(type_of(call[0]));
  }
  if (callee.engine == nullptr) {
    return {};
  }
  if (receiver.name == kGlobalScope) {
    return result_of_global(call);
  }
  const std::string_view name = call[0].name;
  if (receiver.name == "Array" && among(name, "front back pop_back pop_front pop_at pick_random")) {
    return element_of(receiver);
  }
  if (receiver.elements.size() == 2 && among(name, "keys values")) {
    return {"Array", nullptr, nullptr, false, {receiver.elements[name == "keys" ? 0 : 1]}};
  }
  const bool copies = receiver.name == "Array" && among(name, "duplicate filter slice");
  return copies ? receiver : engine_type(callee.engine->type);
}

Type Resolver::result_of_global(const Node& call) const {
  const std::string_view name = call[0].name;
  if (const std::string path = loaded_path(call); !path.empty()) {
    if (const Class* script = game_->find_class(path)) {
      return as_class(Type::of(*script));
    }
    const Class* script = game_->script_of(path);
    return path.ends_with("scn") ? Type{"PackedScene"}
           : script              ? Type::of(*script)
                                 : Type{"Resource"};
  }
  if (!among(name, "abs sign min max clamp wrap lerp snapped floor ceil round")) {
    return engine_type(meaning(call[0]).engine->type);
  }
  Type result;
  for (const Node* argument : call.arguments()) {
    const Type& type = type_of(*argument);
    if (argument == call.children[1] || (result.name == "int" && type.name != "int") ||
        (!result.known() && type.name == "float" && name != "lerp")) {
      result = {type.name};
    }
  }
  return result;
}

std::string Resolver::loaded_path(const Node& call) const {
  if (call.kind != Kind::kCall || call.arguments().empty() || call[0].kind != Kind::kName ||
      !among(call[0].name, "preload load")) {
    return {};
  }
  const Constant value = constant(call[1]);
  const auto* path = std::get_if<std::string>(&value);
  if (path == nullptr) {
    return {};
  }
  const bool is_rooted = call[0].name == "load" && path->find("://") == std::string::npos;
  return game_->resolve_path((is_rooted ? "res://" : "") + *path, *game_->class_of(call).script);
}

}  // namespace gdparity::gdscript
