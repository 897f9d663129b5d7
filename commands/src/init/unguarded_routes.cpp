#include "init/unguarded_routes.hpp"

namespace gdparity::commands {

// From each route back to its callers, which costs less than a reach for each function.
UnguardedRoutes::UnguardedRoutes(const gdscript::Analysis& analysis)
    : game_(analysis.game()), routes_(game_.functions().size()) {
  std::vector<std::vector<std::size_t>> callers(routes_.size());
  std::vector<std::size_t> open;
  for (const gdscript::Function& function : game_.functions()) {
    for (const gdscript::Link& link : analysis.links(function)) {
      callers[link.function->index].push_back(function.index);
    }
    for (const gdscript::Fact& fact : analysis.facts(function)) {
      if (fact.effect == gdscript::Effect::kUnguarded && routes_[function.index] == nullptr) {
        routes_[open.emplace_back(function.index)] = &fact;
      }
    }
  }
  has_any_ = !open.empty();
  for (std::size_t next = 0; next < open.size(); ++next) {
    for (const std::size_t caller : callers[open[next]]) {
      if (routes_[caller] == nullptr) {
        routes_[caller] = routes_[open[next]];
        open.push_back(caller);
      }
    }
  }
}

const gdscript::Fact* UnguardedRoutes::of_inputs(const Proposal& proposal) const {
  const gdscript::Fact* route = nullptr;
  for (const auto& [made, enters_tree] : proposal.classes) {
    route = route != nullptr ? route : of_object(*made, enters_tree);
  }
  std::set<std::string> seen;
  for (const std::string& file : proposal.files) {
    route = route != nullptr || !has_any_ ? route : of_scene(file, seen);
  }
  return route;
}

const gdscript::Fact* UnguardedRoutes::of_object(const gdscript::Class& made,
                                                 bool enters_tree) const {
  for (const gdscript::Class* at = &made; at != nullptr; at = at->base) {
    const gdscript::Fact* route = of_call(*at->initializer);
    for (const gdscript::Function* function : at->functions) {
      // The engine's callbacks all start so.
      if (function->name() == "_init" || (enters_tree && function->name().starts_with('_'))) {
        route = route != nullptr ? route : of_call(*function);
      }
    }
    for (const gdscript::Field* field : at->fields) {
      route = route != nullptr || field->setter == nullptr ? route : of_call(*field->setter);
    }
    if (route != nullptr) {
      return route;
    }
  }
  return nullptr;
}

const gdscript::Fact* UnguardedRoutes::of_scene(const std::string& path,
                                                std::set<std::string>& seen) const {
  const auto text = game_.texts().find(path);
  if (text == game_.texts().end() || !seen.insert(path).second) {
    return nullptr;
  }
  if (const gdscript::Class* script = game_.find_class(path)) {
    return of_object(*script, true);
  }
  const gdscript::Fact* route = nullptr;
  for (const gdscript::BuiltIn& each : game_.built_ins()) {
    if (route == nullptr && each.file == path) {
      route = of_object(game_.class_of(each.script->root()), true);
    }
  }
  const std::string& scene = text->second;
  for (std::size_t at = 0;
       route == nullptr && (at = scene.find("\"res://", at)) != std::string::npos;) {
    ++at;
    route = of_scene(scene.substr(at, scene.find('"', at) - at), seen);
  }
  return route;
}

}  // namespace gdparity::commands
