#include "analysis/calls.hpp"

#include "index/words.hpp"
#include "rewrite/routes.hpp"

namespace gdparity::gdscript {
namespace {

bool may_have_class(const Type& receiver, const Class& owner) {
  if (receiver.script != nullptr) {
    return owner.extends(*receiver.script);
  }
  return !receiver.known() || owner.extends(receiver.name) ||
         inherits(receiver.name, owner.engine_base);
}

bool takes(const Function& function, std::size_t count) {
  const auto parameters = function.node->parameters();
  if (count < parameters.size()) {
    return parameters[count]->value() != nullptr || parameters[count]->has(kVariadic);
  }
  return count == parameters.size() || (!parameters.empty() && parameters.back()->has(kVariadic));
}

/// Which argument of an engine's method names a member, or none.
std::optional<std::size_t> naming_argument(std::string_view method) {
  if (calls_by_name(method) ||
      among(method, "rpc propagate_call get set set_deferred emit_signal connect")) {
    return 0;
  }
  if (among(method, "rpc_id call_group Callable")) {
    return 1;
  }
  return method == "call_group_flags" ? std::optional<std::size_t>(2) : std::nullopt;
}

}  // namespace

bool Use::is_open() const {
  const Type& receiver = meaning.receiver;
  return meaning.sort == Meaning::Sort::kUnknown && !receiver.is_class &&
         (!receiver.known() || receiver.is_object());
}

Calls::Calls(const Resolver& resolver) : resolver_(resolver), game_(resolver.game()) {
  for (const Class& owner : game_.classes()) {
    for (const Function* function : owner.functions) {
      functions_by_name_[function->name()].push_back(function);
    }
    for (const Field* field : owner.fields) {
      fields_by_name_[field->name()].push_back(field);
    }
  }
}

Use Calls::use_of(const Node& node) const {
  Use use{std::string(node.name), resolver_.meaning(node)};
  use.object = node.kind == Kind::kAttribute ? &node[0] : nullptr;
  if (const Node* call = node.call()) {
    use.is_called = true;
    use.arguments = call->arguments();
  }
  return use;
}

std::optional<Use> Calls::use_by_name(const Node& call) const {
  const Node& callee = call[0];
  const std::optional<std::size_t> index = naming_argument(callee.name);
  if (!index || *index >= call.arguments().size() || resolver_.meaning(callee).declaration) {
    return std::nullopt;
  }
  const bool is_constructor = callee.name == "Callable";
  Use use;
  use.object = is_constructor ? &call[1] : callee.kind == Kind::kAttribute ? &callee[0] : nullptr;
  Type receiver = is_constructor ? resolver_.type_of(call[1]) : resolver_.meaning(callee).receiver;
  const Constant name = resolver_.constant(call[*index + 1]);
  const auto* text = std::get_if<std::string>(&name);
  // With no known type and no name, it is more likely a Callable, a Signal or a Dictionary.
  if (receiver.known() ? !receiver.is_object() : text == nullptr && !is_constructor) {
    return std::nullopt;
  }
  if (callee.name.starts_with("call_group") || callee.name == "propagate_call") {
    receiver = {"Node"};
    use.object = &callee;
  }
  use.name = text == nullptr ? "" : *text;
  use.meaning = resolver_.member(receiver, use.name);
  use.is_called =
      callee.name.starts_with("call") || among(callee.name, "rpc rpc_id propagate_call");
  if (use.is_called && !among(callee.name, "callv propagate_call")) {
    use.arguments = call.arguments().subspan(*index + 1);
  }
  return use;
}

void Calls::add_overrides(const Function& function, const Class* receiver, const Node& at,
                          Follow follow, std::vector<Link>& links) const {
  links.push_back({&function, &at, follow});
  const auto* namesakes = find_in(functions_by_name_, function.name());
  if (receiver == nullptr || namesakes == nullptr) {
    return;
  }
  for (const Function* other : *namesakes) {
    if (other != &function && other->owner->extends(*receiver)) {
      links.push_back({other, &at, follow});
    }
  }
}

std::vector<const Function*> constructors(const Game& game, const Class& made) {
  std::vector<const Function*> all;
  if (const Node* init = made.find("_init"); init != nullptr && init->kind == Kind::kFunction) {
    all.push_back(&game.function_of(*init));
  }
  for (const Class* at = &made; at != nullptr; at = at->base) {
    all.push_back(at->initializer);
  }
  return all;
}

std::vector<Link> Calls::functions(const Use& use, const Node& at) const {
  std::vector<Link> links;
  const Type& receiver = use.meaning.receiver;
  if (use.meaning.sort == Meaning::Sort::kFunction) {
    const bool is_exact = receiver.is_class || use.name == "super" ||
                          (use.object != nullptr && use.object->is(Kind::kName, "super"));
    add_overrides(game_.function_of(*use.meaning.declaration), is_exact ? nullptr : receiver.script,
                  at, Follow::kCalls, links);
  } else if (use.meaning.sort == Meaning::Sort::kNew && receiver.script != nullptr) {
    for (const Function* function : constructors(game_, *receiver.script)) {
      links.push_back({function, &at});
    }
  } else if (use.name.empty() && receiver.script != nullptr) {
    for (const Class* owner = receiver.script; owner != nullptr; owner = owner->base) {
      for (const Function* function : owner->functions) {
        add_overrides(*function, receiver.script, at, Follow::kGuesses, links);
      }
    }
  } else if (const auto* namesakes = find_in(functions_by_name_, use.name);
             namesakes != nullptr && use.is_open()) {
    for (const Function* function : *namesakes) {
      if (may_have_class(receiver, *function->owner) &&
          (!use.arguments || takes(*function, use.arguments->size()))) {
        links.push_back({function, &at, receiver.script ? Follow::kCalls : Follow::kGuesses});
      }
    }
  }
  return links;
}

std::vector<const Field*> Calls::possible_fields(const Use& use) const {
  std::vector<const Field*> fields;
  if (const auto* namesakes = find_in(fields_by_name_, use.name); namesakes && !use.is_called) {
    for (const Field* field : *namesakes) {
      if (may_have_class(use.meaning.receiver, *field->owner)) {
        fields.push_back(field);
      }
    }
  }
  return fields;
}

}  // namespace gdparity::gdscript
