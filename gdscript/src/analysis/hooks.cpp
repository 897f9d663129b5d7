#include "analysis/collector.hpp"

namespace gdparity::gdscript {

void Collector::emit(const Use& signal, const Node& node) {
  const bool is_held =
      signal.meaning.sort == Meaning::Sort::kLocal || signal.meaning.sort == Meaning::Sort::kField;
  add_on(signal, Effect::kEmits, node, Follow::kNothing).name = is_held ? "" : signal.name;
  triggers_[signal.name].push_back({signal.meaning.declaration, function_, &node});
}

// A lambda's facts are those of the function that holds it, so that one stands for it.
void Collector::hook(const Use& source, const Node& handler) {
  std::vector<Hook>& hooks = handlers_[source.name];
  walk(handler, [&](const Node& node) {
    std::optional<Use> use;
    if (node.kind == Kind::kLambda) {
      hooks.push_back({source.meaning.declaration, function_});
    } else if (node.kind == Kind::kCall) {
      use = calls_.use_by_name(node);
    } else if (node.is_named() && !node.call()) {
      use = calls_.use_of(node);
    }
    for (const Link& found : use ? calls_.functions(*use, node) : std::vector<Link>()) {
      hooks.push_back({source.meaning.declaration, found.function});
    }
  });
}

void Collector::link_hooks() {
  for (const Connection& connection : game_.connections()) {
    const Type target = connection.target != nullptr ? Type::of(*connection.target) : Type();
    const Use use{connection.method, resolver_.member(target, connection.method)};
    for (const Link& found : calls_.functions(use, Node())) {
      handlers_[connection.signal].push_back({nullptr, found.function});
    }
  }
  for (const auto& [text, triggers] : triggers_) {
    for (const Hook& handler : handlers_[text]) {
      for (const Hook& trigger : triggers) {
        if (!trigger.declaration || !handler.declaration ||
            trigger.declaration == handler.declaration) {
          links[trigger.function->index].push_back(
              {handler.function, trigger.node, Follow::kHandlers});
        }
      }
    }
  }
}

}  // namespace gdparity::gdscript
