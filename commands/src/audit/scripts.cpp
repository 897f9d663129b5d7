#include "audit/audits.hpp"

namespace gdparity::commands {
namespace {

/// The files that a script names, or whose classes and autoloads it does.
void add_used_files(const gdscript::Game& game, const gdscript::Script& script,
                    const gdscript::Node& part, std::vector<std::string>& paths) {
  gdscript::walk(part, [&](const gdscript::Node& node) {
    if (node.type != nullptr) {
      add_used_files(game, script, *node.type, paths);
    }
    if (node.kind == gdscript::Kind::kString) {
      paths.push_back(game.resolve_path(gdscript::string_value(node), script));
    } else if (node.kind == gdscript::Kind::kName || node.kind == gdscript::Kind::kType) {
      const std::string_view name = node.name.substr(0, node.name.find('.'));
      if (const gdscript::Autoload* autoload = game.find_autoload(name)) {
        paths.push_back(autoload->path);
      } else if (const gdscript::Class* named = game.find_class(name)) {
        paths.push_back(named->script->path());
      }
    }
  });
}

/// A scene or resource quotes the path of each file that it uses.
void add_quoted_files(std::string_view text, std::vector<std::string>& paths) {
  constexpr std::string_view kStart = "\"res://";
  for (std::size_t at = text.find(kStart); at != std::string_view::npos;
       at = text.find(kStart, at)) {
    ++at;
    paths.emplace_back(text.substr(at, text.find('"', at) - at));
  }
}

}  // namespace

std::set<std::string> reached_files(const gdscript::Game& game, const Simulation& simulation) {
  std::set<std::string> reached;
  for (std::vector<std::string> waiting{simulation.adapter}; !waiting.empty();) {
    const std::string path = std::move(waiting.back());
    waiting.pop_back();
    if (!reached.insert(path).second) {
      continue;
    }
    if (const auto script = game.scripts().find(path); script != game.scripts().end()) {
      add_used_files(game, *script->second, script->second->root(), waiting);
    } else if (const auto text = game.texts().find(path);
               text != game.texts().end() && (path.ends_with(".tscn") || path.ends_with(".tres"))) {
      add_quoted_files(text->second, waiting);
    }
    for (const gdscript::BuiltIn& built_in : game.built_ins()) {
      if (built_in.file == path && built_in.script != nullptr) {
        waiting.push_back(built_in.script->path());
      }
    }
  }
  return reached;
}

}  // namespace gdparity::commands
