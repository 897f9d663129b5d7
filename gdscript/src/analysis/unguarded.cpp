#include "analysis/unguarded.hpp"

#include <fmt/format.h>

#include <gdscript/rewrite.hpp>

#include "index/words.hpp"
#include "rewrite/routes.hpp"

namespace gdparity::gdscript {

Unguarded::Unguarded(const Resolver& resolver) : resolver_(resolver) {
  for (const auto& [path, text] : resolver.game().texts()) {
    has_requests_ = has_requests_ || text.find("HTTPRequest") != std::string::npos;
  }
}

std::string Unguarded::route_at(const Node& node) const {
  if (const Site site = find_site(resolver_, node); !site.obstacle.empty()) {
    return std::string(site.obstacle);
  }
  if (node.kind == Kind::kClass && resolver_.game().class_of(node).has_unknown_base) {
    return "extends a class that is native, C# or unreadable";
  }
  if (node.is_named()) {
    return route_of_name(node);
  }
  return node.kind == Kind::kCall ? route_of_call(node) : "";
}

std::string Unguarded::route_of_name(const Node& node) const {
  const Meaning& meaning = resolver_.meaning(node);
  const Type& receiver = meaning.receiver;
  if (meaning.declaration != nullptr) {
    return {};
  }
  const bool sets_source =
      node.name == "set_source_code" || (node.name == "source_code" && node.is_target());
  if (sets_source && (!receiver.known() || inherits(receiver.name, "Script"))) {
    return "compiles GDScript while the game runs";
  }
  if (meaning.sort == Meaning::Sort::kNew && is_compiler(receiver.name)) {
    return fmt::format("makes code while the game runs, with {}", receiver.name);
  }
  if (among(node.name, "bytes_to_var_with_objects load_resource_pack")) {
    return fmt::format("can load scripts that were never rewritten, with {}", node.name);
  }
  if (node.kind == Kind::kAttribute) {
    return {};
  }
  if (among(node.name, "GDExtensionManager JavaClassWrapper JavaScriptBridge")) {
    return fmt::format("runs code that is not GDScript, with {}", node.name);
  }
  const Game& game = resolver_.game();
  const bool is_foreign =
      meaning.sort == Meaning::Sort::kAutoload
          ? !game.find_autoload(node.name)->script &&
                !game.find_autoload(node.name)->path.ends_with("scn")
          : meaning.sort == Meaning::Sort::kUnknown &&
                (node.parent->kind == Kind::kAttribute || node.call() != nullptr) &&
                node.name != "super";
  return is_foreign ? fmt::format("uses {}, which is native, C# or unreadable", node.name) : "";
}

std::string Unguarded::route_of_call(const Node& call) const {
  const Game& game = resolver_.game();
  const std::string path = resolver_.loaded_path(call);
  if (Game::is_foreign_code(path) || (path.ends_with(".gd") && !game.scripts().contains(path))) {
    return fmt::format("loads {}, which is native, C# or unreadable", path);
  }
  const std::size_t index = call[0].name == "propagate_call"     ? 1
                            : call[0].name == "call_group"       ? 2
                            : call[0].name == "call_group_flags" ? 3
                                                                 : 0;
  if (index == 0 || index >= call.children.size()) {
    return {};
  }
  const Constant name = resolver_.constant(call[index]);
  const auto* text = std::get_if<std::string>(&name);
  if (text != nullptr && is_force(*text)) {
    return fmt::format("applies a force through {}", call[0].name);
  }
  return has_requests_ && (text == nullptr || find_route({"HTTPRequest"}, *text) != nullptr)
             ? fmt::format("may reach an HTTPRequest through {}", call[0].name)
             : "";
}

}  // namespace gdparity::gdscript
