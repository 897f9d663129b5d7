#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "index/indexer.hpp"
#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

constexpr std::string_view kScheme = "res://";
/// A scene with more is a level or a screen, which is slow to make and is not counted to its end.
constexpr std::size_t kMostNodesOfSmallScene = 100;

/// As connections spell it.
std::string path_of_node(const Section& node) {
  const std::string parent = node.text("parent");
  return parent.empty() ? "." : (parent == "." ? "" : parent + '/') + node.text("name");
}

}  // namespace

std::string resolve_game_path(const std::string& path, const std::string& from,
                              const std::map<std::string, std::string>& paths_by_uid) {
  if (const std::string* known = find_in(paths_by_uid, path)) {
    return *known;
  }
  const bool is_relative = path.find("://") == std::string::npos && !path.starts_with('/');
  const std::string whole = is_relative ? from.substr(0, from.rfind('/') + 1) + path : path;
  if (!whole.starts_with(kScheme)) {
    return path;
  }
  std::vector<std::string_view> parts;
  for (const std::string_view part : split(std::string_view(whole).substr(kScheme.size()), '/')) {
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (part != "." && !part.empty()) {
      parts.push_back(part);
    }
  }
  return fmt::format("{}{}", kScheme, separated(parts, "/"));
}

void Indexer::add_scene(const std::string& path, const std::string& text) {
  for (const Section& section : scenes_[path] = read_sections(text)) {
    if (!section.type.empty()) {
      game_.types_[path].insert(section.type);
    }
    if (section.heading.starts_with("gd_") && !section.spelling("uid").empty()) {
      game_.paths_by_uid_[section.text("uid")] = path;
    }
    const std::string_view source = section.spelling("script/source");
    if (source.size() < 2) {
      continue;
    }
    const std::string id = section.heading == "resource" ? path : path + "::" + section.text("id");
    if (const Script* script = add_script(id, section.text("script/source"))) {
      const std::size_t begin = source.data() - text.data();
      game_.built_ins_.push_back({script, path, begin + 1, begin + source.size() - 1});
    }
  }
}

// The file, or the built-in script, that an `ExtResource(...)` or `SubResource(...)` stands for.
std::string Indexer::referred_path(const std::string& path, const Section& section,
                                   std::string_view key) {
  const std::string id = section.text(key);
  if (section.spelling(key).starts_with("SubResource")) {
    return path + "::" + id;
  }
  for (const Section& other : scenes_.at(path)) {
    if (other.heading == "ext_resource" && other.text("id") == id) {
      const std::string* by_uid = find_in(game_.paths_by_uid_, other.text("uid"));
      return by_uid != nullptr ? *by_uid : resolve_game_path(other.text("path"), path, {});
    }
  }
  return {};
}

Class* Indexer::script_in(const std::string& path, const Section& section, int depth) {
  if (!section.spelling("script").empty()) {
    return pointer_in(game_.classes_by_name_, referred_path(path, section, "script"));
  }
  return section.spelling("instance").empty()
             ? nullptr
             : root_script(referred_path(path, section, "instance"), depth + 1);
}

Class* Indexer::root_script(const std::string& path, int depth) {
  constexpr int kMostInheritedScenes = 50;
  if (const auto* sections = find_in(scenes_, path); sections && depth < kMostInheritedScenes) {
    for (const Section& section : *sections) {
      if (section.heading == "node" || section.heading == "resource") {
        return script_in(path, section, depth);
      }
    }
  }
  return nullptr;
}

const Indexer::Nodes& Indexer::nodes_of(const std::string& scene) {
  const auto [known, is_new] = nodes_.try_emplace(scene);
  if (!is_new || !scenes_.contains(scene)) {
    return known->second;
  }
  Nodes nodes;
  for (const Section& section : scenes_.at(scene)) {
    if (section.heading != "node" || nodes.size() > kMostNodesOfSmallScene) {
      continue;
    }
    const std::string path = path_of_node(section);
    if (!section.spelling("instance").empty()) {
      for (const auto& [below, script] : nodes_of(referred_path(scene, section, "instance"))) {
        nodes[below == "."  ? path
              : path == "." ? below
                            : fmt::format("{}/{}", path, below)] = script;
      }
    }
    Class*& script = nodes[path];
    script = section.spelling("script").empty() ? script : script_in(scene, section, 0);
  }
  return known->second = std::move(nodes);
}

void Indexer::link_nodes() {
  std::vector<std::pair<std::size_t, std::string>> by_size;
  by_size.reserve(scenes_.size());
  for (const auto& [scene, sections] : scenes_) {
    by_size.emplace_back(nodes_of(scene).size(), scene);
  }
  std::ranges::sort(by_size);
  for (const auto& [size, scene] : by_size) {
    for (const auto& [path, script] : nodes_of(scene)) {
      if (size <= kMostNodesOfSmallScene && script != nullptr && path != "." &&
          (script->nodes.empty() || script->nodes.back().scene != scene)) {
        script->nodes.push_back({scene, path});
      }
    }
  }
}

void Indexer::link_scenes() {
  link_nodes();
  for (const auto& [path, sections] : scenes_) {
    if (Class* root = root_script(path, 0)) {
      (path.ends_with(".tres") ? root->resources : root->scenes).push_back(path);
      game_.scripts_of_files_[path] = root;
    }
    std::map<std::string, const Section*> nodes;
    for (const Section& section : sections) {
      if (section.heading == "node") {
        nodes[path_of_node(section)] = &section;
      } else if (section.heading == "connection") {
        const Section* target = pointer_in(nodes, section.text("to"));
        game_.connections_.push_back({section.text("signal"), section.text("method"),
                                      target == nullptr ? nullptr : script_in(path, *target, 0),
                                      Place{path, section.line}});
      }
    }
  }
}

void Indexer::add_autoloads() {
  const std::string project = "res://project.godot";
  for (const Section& section : scenes_[project]) {
    if (section.heading != "autoload") {
      continue;
    }
    for (const auto& [name, spelling] : section.entries) {
      std::string path = section.text(name);
      path = resolve_game_path(path.substr(path.starts_with('*') ? 1 : 0), project,
                               game_.paths_by_uid_);
      game_.autoloads_.push_back({std::string(name), path, game_.script_of(path)});
    }
  }
}

}  // namespace gdparity::gdscript
