#include "init/unguarded_routes.hpp"

#include <gdscript/rewrite.hpp>

namespace gdparity::commands {

namespace {

/// Calls `visit` with each text that stands between quotes after `opening`, which ends in one.
void each_quoted(std::string_view text, std::string_view opening, const auto& visit) {
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string_view::npos;) {
    at += opening.size();
    visit(text.substr(at, text.find('"', at) - at), at);
  }
}

/// A binary mesh or texture, which the line's type tells, holds no script.
bool may_hide_script(std::string_view path, std::string_view line) {
  const auto is_of_type = [&](std::string_view type) {
    return line.find(fmt::format("type=\"{}", type)) != std::string_view::npos;
  };
  return path.ends_with(".scn") ||
         (path.ends_with(".res") && (!is_of_type("") || is_of_type("Resource") ||
                                     is_of_type("Script") || is_of_type("Animation")));
}

std::string unguarded_file_in(const gdscript::Game& game, const std::string& path,
                              std::string_view line, std::set<std::string>& seen) {
  const auto found = game.texts().find(path);
  if (found == game.texts().end() || path.ends_with(".gd") || !seen.insert(path).second) {
    return may_hide_script(path, line) ? path : "";
  }
  const std::string_view text = found->second;
  const auto is_wired_out = [&](const gdscript::Connection& it) {
    return it.place.file == path && gdscript::may_leave_by(it.method) &&
           (it.target == nullptr || it.target->find(it.method) == nullptr);
  };
  const bool has_inline_script = text.find(R"("script/source":)") != std::string_view::npos;
  std::string file =
      has_inline_script || std::ranges::any_of(game.connections(), is_wired_out) ? path : "";
  each_quoted(text, R"("method": &")", [&](std::string_view method, std::size_t /*at*/) {
    file = gdscript::may_leave_by(method) ? path : file;
  });
  each_quoted(text, R"("res://)", [&](std::string_view rest, std::size_t at) {
    const std::size_t start = text.rfind('\n', at) + 1;
    file = !file.empty() ? file
                         : unguarded_file_in(game, "res://" + std::string(rest),
                                             text.substr(start, at - start), seen);
  });
  return file;
}

}  // namespace

std::string unguarded_file_in(const gdscript::Game& game, const std::string& path) {
  std::set<std::string> seen;
  return unguarded_file_in(game, path, {}, seen);
}

const gdscript::Fact* UnguardedRoutes::of_file(const std::string& path,
                                               const gdscript::Function& user,
                                               const gdscript::Node& at) const {
  const auto [known, is_new] = files_.try_emplace(path);
  if (is_new) {
    known->second = unguarded_file_in(game_, path);
  }
  if (known->second.empty()) {
    return nullptr;
  }
  return &loads_.emplace_back(gdscript::Fact{
      gdscript::Effect::kUnguarded,
      fmt::format("loads {}, where a script or a call may hide", known->second), &user, &at});
}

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
      const gdscript::Fact* route = fact.effect == gdscript::Effect::kUnguarded ? &fact
                                    : fact.effect == gdscript::Effect::kLoads
                                        ? of_file(fact.name, function, *fact.node)
                                        : nullptr;
      if (route != nullptr && routes_[function.index] == nullptr) {
        routes_[open.emplace_back(function.index)] = route;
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
  const gdscript::Function& function = *proposal.planned.function;
  // A static function may use what its class preloads.
  route = route != nullptr ? route : of_call(*function.owner->initializer);
  std::set<std::string> seen;
  for (const std::string& file : proposal.files) {
    route = route != nullptr ? route : of_file(file, function, *function.node);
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
  each_quoted(text->second, R"("res://)", [&](std::string_view rest, std::size_t /*at*/) {
    route = route != nullptr ? route : of_scene("res://" + std::string(rest), seen);
  });
  each_quoted(text->second, R"("method": &")", [&](std::string_view method, std::size_t /*at*/) {
    for (const gdscript::Function& each : game_.functions()) {
      route = route != nullptr || each.name() != method ? route : of_call(each);
    }
  });
  return route;
}

}  // namespace gdparity::commands
