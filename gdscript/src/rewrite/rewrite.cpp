#include <gdscript/rewrite.hpp>

#include <fmt/format.h>

#include <algorithm>

#include <gdscript/clock.hpp>

#include "rewrite/routes.hpp"
#include "rewrite/unseen_effects.hpp"

namespace gdparity::gdscript {
namespace {

/// Scripts and scenes both spell a string so, between its quotes.
std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text) {
    result.append(c == '"' || c == '\\' ? 1 : 0, '\\');
    result += c;
  }
  return result;
}

std::string place_text(const Script& script, const Node& node) {
  // A name after a dot may stand lines below where its expression begins.
  const std::string_view text = node.kind == Kind::kAttribute ? script.text(node) : "";
  const std::size_t line = node.line + std::count(text.begin(), text.end(), '\n');
  std::string path = escaped(script.path());
  // A line end in a file's name would move the lines below.
  std::replace_if(
      path.begin(), path.end(), [](unsigned char c) { return c < ' '; }, '?');
  return fmt::format("\"{}:{}\"", path, line);
}

void guard_call(const Script& script, const Node& callee, const Site& site, Edits& edits) {
  const std::string rest =
      fmt::format(", &\"{}\", {}).call", callee.name, place_text(script, callee));
  if (callee.kind == Kind::kName) {
    edits.replace(callee.begin, callee.end, preloaded("method(self") + rest);
  } else {
    edits.wrap(callee, preloaded("method("));
    edits.replace(callee[0].end, callee.end, rest);
  }
  const Node& call = *callee.parent;
  if (!site.result.empty() && call.parent->kind != Kind::kBlock) {
    edits.wrap(call, preloaded(fmt::format("as_{}(", site.result)), ")");
  }
}

// A field's first value comes before `_init`, which may set a seed of its own.
void seed_own_generator(const Class& owner, Edits& edits) {
  if (owner.base != nullptr || owner.engine_base != "RandomNumberGenerator") {
    return;
  }
  const Node& node = *owner.node;
  const std::string field =
      fmt::format("var _gdparity_seeded: bool = {} != null", preloaded("seeded(self)"));
  for (const Node* member : node.children) {
    if (member->begin >= node.type->end) {
      edits.replace(member->begin, member->begin, field + "; ");
      return;
    }
  }
  edits.replace(node.end, node.end, (owner.outer == nullptr ? "\n" : "; ") + field);
}

void add_guards(const Resolver& resolver, const Script& script, Edits& edits) {
  walk(script.root(), [&](const Node& node) {
    if (node.kind == Kind::kClass) {
      seed_own_generator(resolver.game().class_of(node), edits);
    }
    if (clock_field(node) != nullptr && resolver.meaning(node[0]).declaration == nullptr) {
      edits.replace(node[0].begin, node[0].end, fmt::format("preload(\"{}\")", kClockScript));
    }
    const Site site = find_site(resolver, node);
    if (node.is_named()) {
      const auto place = [&] { return place_text(script, node); };
      guard_unseen_effect(resolver, node, site.form != Site::Form::kNone, place, edits);
    }
    switch (site.form) {
      case Site::Form::kCall:
        return guard_call(script, node, site, edits);
      case Site::Form::kCallable:
      case Site::Form::kValue:
        return edits.wrap(node, preloaded(site.form == Site::Form::kValue ? "value(" : "callable("),
                          fmt::format(", {})", place_text(script, node)));
      case Site::Form::kGlobalRandomize:
        return edits.replace(node.begin, node.end, preloaded("randomize_global"));
      case Site::Form::kNewGenerator:
        return node.call() != nullptr
                   ? edits.wrap(*node.call(), preloaded("seeded("), ")")
                   : edits.wrap(node, "(" + preloaded("new_generator if true else "), ")");
      case Site::Form::kNone:
        return;
    }
  });
}

}  // namespace

std::string preloaded(std::string_view name, std::string_view script) {
  return fmt::format("preload(\"{}\").{}", script, name);
}

bool may_leave_by(std::string_view method) {
  return calls_by_name(method) || method == "propagate_call" ||
         find_route({"HTTPRequest"}, method) != nullptr;
}

bool is_force(std::string_view method) {
  const Route* route = find_route({}, method);
  return route != nullptr && route->is_force;
}

Texts rewrite(const Game& game, const std::vector<Pass>& passes) {
  const Resolver resolver(game);
  Texts changed;
  for (const auto& [path, script] : game.scripts()) {
    Edits edits;
    add_guards(resolver, *script, edits);
    for (const Pass& pass : passes) {
      pass(*script, edits);
    }
    if (!edits.empty()) {
      changed[path] = edits.apply(script->text());
    }
  }
  Texts scenes;
  // From the last to the first, so that the offsets of those before stay right.
  for (auto each = game.built_ins().rbegin(); each != game.built_ins().rend(); ++each) {
    if (const auto source = changed.extract(each->script->path())) {
      std::string& scene =
          scenes.try_emplace(each->file, game.texts().at(each->file)).first->second;
      scene.replace(each->begin, each->end - each->begin, escaped(source.mapped()));
    }
  }
  changed.merge(scenes);
  for (const auto& [name, text] : guard_files()) {
    changed[std::string(kGuardScript.substr(0, kGuardScript.rfind('/') + 1)) + name] = text;
  }
  constexpr std::string_view kCount = "const FUNCTIONS: int = ";
  std::string& runs = changed.at("res://.gdparity/guard/runs.gd");
  runs.replace(runs.find(kCount) + kCount.size(), 1, std::to_string(game.functions().size()));
  return changed;
}

}  // namespace gdparity::gdscript
