#include <gdscript/footprints.hpp>

#include "base/lists.hpp"
#include "index/words.hpp"
#include "rewrite/routes.hpp"
#include "rewrite/unseen_effects.hpp"

namespace gdparity::gdscript {
namespace {

/// The engine's methods that can reach any field of any object, or end its life.
constexpr std::string_view kUnbounded =
    "set set_indexed set_script set_meta remove_meta free call callv call_group call_group_flags "
    "set_group set_group_flags notify_group notify_group_flags propagate_call notification "
    "propagate_notification replace_by seek advance custom_step rpc rpc_id take_over_path "
    "reset_state execute super";

/// The commonest of a Node's methods, which would otherwise make every Node a suspect.
std::string_view property_changed_by(std::string_view method) {
  return among(method, "show hide")                                     ? "visible"
         : among(method, "add_child add_sibling remove_child reparent") ? "child_count"
         : among(method, "add_to_group remove_from_group")              ? "groups"
         : method == "queue_free"                                       ? "queued_for_deletion"
                                                                        : "";
}

bool may_be_container(const Type& type) {
  return !type.known() || type.name.ends_with("Array") || among(type.name, "Dictionary null");
}

bool may_be_object(const Type& type) { return !type.known() || type.is_object(); }

class FootprintReader {
 public:
  explicit FootprintReader(const Game& game) : resolver_(game) {
    for (const Field& field : game.fields()) {
      if (may_be_container(resolver_.type_of(*field.node))) {
        container_fields_.insert(field.name());
      }
    }
  }

  Footprint read(const Function& function) {
    found_ = {};
    function_ = function.node;
    visit_parts(*function_);
    return found_;
  }

 private:
  void visit_parts(const Node& node) {
    for (const Node* part : node.children) {
      if (part->kind == Kind::kFunction || part->kind == Kind::kClass) {
        continue;
      }
      if (part->is_named()) {
        visit_name(*part);
      } else if (part->kind == Kind::kIndex && holder_to_watch(resolver_, *part) == nullptr) {
        reach_by_key((*part)[0], (*part)[1], Footprint::kReadsAnyField);
      } else if (part->kind == Kind::kAssign) {
        assign((*part)[0]);
      }
      visit_parts(*part);
    }
  }

  void note_container(std::string_view name) {
    if (container_fields_.contains(name)) {
      found_.containers.emplace(name);
    }
  }

  void visit_name(const Node& node) {
    const Meaning& meaning = resolver_.meaning(node);
    if (meaning.sort == Meaning::Sort::kLocal) {
      return;
    }
    note_container(node.name);
    if (among(node.name, "inst_to_dict get_indexed")) {
      found_.flags |= Footprint::kReadsAnyField;
    } else if (node.name == "get_meta") {
      found_.containers.emplace("metadata");
    }
    const bool is_method = meaning.sort == Meaning::Sort::kEngineFunction ||
                           (node.call() != nullptr && meaning.declaration == nullptr &&
                            meaning.sort != Meaning::Sort::kType);
    if (is_method && meaning.receiver.name != kGlobalScope) {
      visit_method(node, meaning.receiver);
    }
  }

  void visit_method(const Node& callee, const Type& receiver) {
    const std::string_view method = callee.name;
    if (callee.kind == Kind::kAttribute && may_be_container(receiver) &&
        changes_container(method)) {
      change_in_place(callee[0]);
    }
    if (!may_be_object(receiver) && receiver.name != "Callable") {
      return;
    }
    if (const Node* call = callee.call(); method == "get" && call != nullptr) {
      const bool is_of_object =
          call->arguments().size() == 1 && holder_to_watch(resolver_, *call) == nullptr;
      if (is_of_object && callee.kind == Kind::kAttribute) {
        reach_by_key(callee[0], (*call)[1], Footprint::kReadsAnyField);
      } else if (is_of_object) {
        found_.flags |= Footprint::kReadsAnyField;
      }
    } else if (among(method, kUnbounded)) {
      found_.flags |= Footprint::kChangesAnything;
    } else if (const std::string_view property = property_changed_by(method); !property.empty()) {
      found_.assigned.emplace(property);
    } else if (!leaves_object_alone(method)) {
      found_.methods.emplace(method);
    }
  }

  /// `holder[key]` is a field if the holder is an object. Gives the field's name if that is known.
  std::string reach_by_key(const Node& holder, const Node& key, Footprint::Flag otherwise) {
    const Type& type = resolver_.type_of(key);
    if (!may_be_object(resolver_.type_of(holder)) ||
        (type.known() && !among(type.name, "String StringName"))) {
      return {};
    }
    const Constant name = resolver_.constant(key);
    const auto* text = std::get_if<std::string>(&name);
    if (text == nullptr) {
      found_.flags |= otherwise;
      return {};
    }
    note_container(*text);
    return *text;
  }

  void assign(const Node& given) {
    const Node& target = given.bare();
    if (target.kind == Kind::kIndex) {
      if (std::string name = reach_by_key(target[0], target[1], Footprint::kChangesAnything);
          !name.empty()) {
        found_.assigned.insert(std::move(name));
      }
    } else if (target.kind == Kind::kAttribute ||
               (target.kind == Kind::kName &&
                resolver_.meaning(target).sort != Meaning::Sort::kLocal)) {
      found_.assigned.emplace(target.name);
    }
    if (target.kind != Kind::kIndex && target.kind != Kind::kAttribute) {
      return;
    }
    const Type& holder = resolver_.type_of(target[0]);
    if (may_be_container(holder)) {
      change_in_place(target[0]);
    }
    // `position.x = 1` stores the whole vector again.
    if (!holder.is_object() && (!holder.known() || !may_be_container(holder))) {
      assign_holder(target[0].bare());
    }
  }

  /// What is stored again in a container or object was read from there, under the same name.
  void assign_holder(const Node& holder) {
    if (holder.kind == Kind::kIndex && !resolver_.type_of(holder).known()) {
      change_in_place(holder[0]);
      assign_holder(holder[0].bare());
    } else {
      assign(holder);
    }
  }

  void change_in_place(const Node& container) {
    const Meaning& meaning = resolver_.meaning(container);
    if (meaning.sort == Meaning::Sort::kField) {
      found_.flags |= Footprint::kChangesField;
    } else if (meaning.sort != Meaning::Sort::kLocal ||
               !holds_new_container(*meaning.declaration)) {
      found_.flags |= Footprint::kChangesContainer;
    }
  }

  bool holds_new_container(const Node& local) const {
    const Node* value = local.kind == Kind::kVariable ? local.value() : nullptr;
    return value != nullptr &&
           (value->kind == Kind::kArray || value->kind == Kind::kDictionary ||
            (value->kind == Kind::kCall && (*value)[0].is(Kind::kAttribute, "duplicate"))) &&
           !has_node(*function_, [&](const Node& node) {
             return node.is(Kind::kAssign, "=") && node[0].is(Kind::kName, local.name);
           });
  }

  Resolver resolver_;
  std::set<std::string_view> container_fields_;
  const Node* function_ = nullptr;
  Footprint found_;
};

}  // namespace

const Node* holder_to_watch(const Resolver& resolver, const Node& read) {
  const bool is_get = read.kind == Kind::kCall && read[0].is(Kind::kAttribute, "get") &&
                      read.arguments().size() == 1;
  if (read.kind != Kind::kIndex && !is_get) {
    return nullptr;
  }
  const Node& holder = is_get ? read[0][0] : read[0];
  const Type& key = resolver.type_of(read[1]);
  if (resolver.type_of(holder).known() || (key.known() && !among(key.name, "String StringName")) ||
      resolver.constant(read[1]).index() != 0 || decides_inferred_type(read)) {
    return nullptr;
  }
  // A target may be a vector that is stored again, and a constant can call nothing.
  for (const Node* at = &read; at->parent != nullptr; at = at->parent) {
    const Kind kind = at->parent->kind;
    if (at->is_target() || kind == Kind::kConstant || kind == Kind::kEnumValue ||
        kind == Kind::kAnnotation || (kind == Kind::kBranch && at->kind != Kind::kBlock)) {
      return nullptr;
    }
  }
  return &holder;
}

std::vector<Footprint> footprints_of(const Game& game) {
  FootprintReader reader(game);
  return list_of<Footprint>(game.functions(),
                            [&](const Function& each) { return reader.read(each); });
}

}  // namespace gdparity::gdscript
