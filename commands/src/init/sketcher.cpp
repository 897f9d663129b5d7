#include "init/sketcher.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kSpreadFiles = 4;
constexpr std::int64_t kMostChildren = 3;
constexpr std::string_view kChildNodes = "child_nodes";

Sketch null_sketch() { return sketch_of_choices({}, {Value()}); }

bool is_container_type(const gdscript::Type& type) {
  return type.name == "Array" || type.name == "Dictionary";
}

Sketch sketch_of_file(const gdscript::Type& type, const std::string& file, bool may_be_null) {
  return {{},
          fmt::format(R"({{"class": {}, "files": [{}]{}}})", to_json(type.text()), to_json(file),
                      may_be_null ? R"(, "or_null": true)" : "")};
}

std::string title_of(const gdscript::Type& type) {
  if (type.script == nullptr) {
    return std::string(type.name);
  }
  return type.script->name().empty() ? fs::path(type.script->script->path()).stem().string()
                                     : std::string(type.script->name());
}

}  // namespace

bool holds_objects(const gdscript::Type& type) {
  return type.is_object() || std::ranges::any_of(type.elements, holds_objects);
}

bool can_be_made(const gdscript::Type& type) {
  return type.script != nullptr || type.name == "RandomNumberGenerator" ||
         (gdscript::inherits(type.name, "Node") && !gdscript::inherits(type.name, "Viewport") &&
          type.name != "CanvasItem");
}

const gdscript::Class* concrete_class(const gdscript::Class& owner,
                                      const gdscript::Function* function) {
  if (function != nullptr && owner.find(function->name()) != function->node) {
    return nullptr;
  }
  if (!owner.node->has(gdscript::kAbstract)) {
    return &owner;
  }
  for (const gdscript::Class* derived : owner.derived) {
    if (const gdscript::Class* found = concrete_class(*derived, function)) {
      return found;
    }
  }
  return nullptr;
}

gdscript::Type Sketcher::type_of(const gdscript::Node& declaration) const {
  return completed(analysis_.resolver().type_of(declaration), clues_.of(declaration));
}

gdscript::Type Sketcher::completed(gdscript::Type type, const Clue& clue) const {
  if (type.name == "Dictionary" && is_record(type, clue) && !clue.element.is_object()) {
    type.elements.resize(2);
    return type;
  }
  if (type.name == "Array" && type.elements.empty()) {
    type.elements = {clue.element};
  } else if (type.name == "Dictionary" && type.elements.empty()) {
    type.elements = {clue.key, clue.element};
  }
  if (!type.elements.empty()) {
    type.elements.back() = settled(type.elements.back(), clue);
    return type;
  }
  return settled(type, clue);
}

gdscript::Type Sketcher::settled(gdscript::Type type, const Clue& clue) const {
  if (type.name == "null" || type.name == "void") {
    type = {};
  }
  for (const auto& [function, cast] : clue.casts) {
    const bool is_narrower = type.script != nullptr
                                 ? cast.script != nullptr && cast.script->extends(*type.script)
                                 : !type.known() || gdscript::inherits(cast.name, type.name);
    if (is_narrower && cast.known() && demands_.reaches(function)) {
      type = cast;
      break;
    }
  }
  const gdscript::Class* made = type.script != nullptr ? concrete_class(*type.script) : nullptr;
  return made != nullptr && !type.is_class ? gdscript::Type::of(*made) : type;
}

std::optional<Sketch> Sketcher::value(const gdscript::Type& type, const std::string& name,
                                      const Clue& clue, const std::string& path) {
  if (type.is_class) {
    return std::nullopt;
  }
  if (type.is_object()) {
    return reference(type, clue, path);
  }
  if (is_container_type(type)) {
    return container(type, name, clue, path);
  }
  return sketch_of_plain(type.known() ? type : gdscript::Type{"int"}, name, clue,
                         approach_.is_narrow);
}

// A part that names its holder's class mostly points back to it. Its own class means another.
std::optional<std::size_t> Sketcher::holder_of(const gdscript::Type& type) const {
  for (std::size_t end = holders_.size(); type.script != nullptr && end > first_holder_ + 1;
       --end) {
    const auto& [holder, place] = holders_[end - 2];
    if (holder != nullptr && holder->extends(*type.script) && !place.empty()) {
      return end - 2;
    }
  }
  return std::nullopt;
}

Sketch Sketcher::reference(const gdscript::Type& type, const Clue& clue, const std::string& path) {
  if (const std::optional<std::size_t> holder = holder_of(type)) {
    const Sketch back = sketch_of_shared(holders_[*holder].second);
    const auto other = others_.find({type.script, holders_.back().second});
    return other == others_.end()
               ? back
               : Sketch{{}, "{\"any_of\": [\1, \1]}", {back, sketch_of_shared(other->second)}};
  }
  // The game's files are cheap, and their owners are of little use without them.
  const bool is_file =
      approach_.uses_files && type.script != nullptr && !type.script->resources.empty();
  if (!can_be_made(type) || holders_.size() >= approach_.depth + (is_file ? 1 : 0) ||
      objects_ > kMostObjects) {
    return null_sketch();
  }
  const bool is_tested = std::ranges::any_of(
      clue.null_tests, [&](const gdscript::Function* each) { return demands_.reaches(each); });
  return object(type, path, is_tested && !approach_.is_narrow);
}

std::optional<gdscript::Type> Sketcher::child_of(const gdscript::Type& type) const {
  const gdscript::Class* parent =
      type.script != nullptr ? demands_.as_parent(*type.script) : nullptr;
  // A script's own variable of that name comes first.
  if (parent == nullptr || !approach_.makes_contents || holders_.size() + 1 >= approach_.depth ||
      std::ranges::count(analysis_.game().fields(), kChildNodes, &gdscript::Field::name) > 0) {
    return std::nullopt;
  }
  const Clue& clue = clues_.of(*parent->node);
  const gdscript::Type child =
      settled(clue.element.is_object() ? clue.element : gdscript::Type{"Node"}, clue);
  return can_be_made(child) && gdscript::inherits(child.name, "Node") ? std::optional(child)
                                                                      : std::nullopt;
}

bool Sketcher::needs_tree(const gdscript::Type& type) const {
  return type.script != nullptr && approach_.scenes != Approach::Scenes::kNever &&
         (demands_.needs_tree(*type.script) ||
          (demands_.as_parent(*type.script) != nullptr && !child_of(type)));
}

std::string Sketcher::some_files(const gdscript::Class& owner) {
  const std::vector<std::string>& files = owner.resources;
  const std::size_t spread = std::min(files.size(), kSpreadFiles);
  std::set<std::string> chosen;
  for (std::size_t index = 0; index < spread; ++index) {
    chosen.insert(files[index * files.size() / spread]);
  }
  // A file leaves out what has its default, and a rare value may be in only one.
  for (const gdscript::Field* field : demands_.fields_of(owner, false)) {
    const std::string line = fmt::format("\n{} = ", field->name());
    const auto sets_it = [&](const std::string& file) {
      return analysis_.game().texts().at(file).find(line) != std::string::npos;
    };
    if (chosen.size() < 2 * kSpreadFiles && std::ranges::none_of(chosen, sets_it) &&
        keeps_its_start(*field, type_of(*field->node), false)) {
      if (const std::string* file = find_first(files, sets_it)) {
        chosen.insert(*file);
      }
    }
  }
  proposal_.files.insert(proposal_.files.end(), chosen.begin(), chosen.end());
  const auto texts =
      list_of<std::string>(chosen, [](const std::string& it) { return to_json(it); });
  return fmt::format("[{}]", separated(texts, ", "));
}

std::string Sketcher::source_of(const gdscript::Type& type, bool is_self, bool is_in_tree,
                                bool has_scene) {
  std::string source = "\"class\": " + to_json(type.text());
  const gdscript::Class* owner = type.script;
  if (owner != nullptr) {
    proposal_.classes.emplace_back(owner, is_in_tree);
  }
  if (is_self && approach_.node != nullptr) {
    source += fmt::format(R"(, "scene": {}, "node": {})",
                          to_json(proposal_.files.emplace_back(approach_.node->scene)),
                          to_json(approach_.node->path));
  } else if (owner != nullptr && approach_.uses_files && !owner->resources.empty()) {
    source += ", \"files\": " + some_files(*owner);
  } else if (has_scene) {
    source += ", \"scene\": " + to_json(proposal_.files.emplace_back(owner->scenes.front()));
  }
  return is_in_tree ? source + ", \"ready\": true" : source;
}

Sketch Sketcher::object(const gdscript::Type& type, const std::string& path, bool may_be_null,
                        std::optional<bool> is_parent_in_tree) {
  ++objects_;
  ++largest_;
  const bool is_self = path == "self";
  const bool wants_scene =
      is_parent_in_tree.value_or(true) &&
      (needs_tree(type) ||
       (is_self && type.script->extends("Node") &&
        (approach_.scenes == Approach::Scenes::kForSelf || approach_.node != nullptr)));
  // A scene brings children of its own.
  const bool has_scene = wants_scene && !type.script->scenes.empty();
  const std::optional<gdscript::Type> child = has_scene ? std::nullopt : child_of(type);
  const bool is_in_tree = is_parent_in_tree.value_or(wants_scene || (child && needs_tree(*child)));
  const std::string start = '{' + source_of(type, is_self, is_in_tree, has_scene) +
                            (may_be_null ? R"(, "or_null": true)" : "");
  Members members = fields(type, path, false);
  // Children that are all alike would not show which of them a call chose.
  if (is_parent_in_tree && members.empty()) {
    members.emplace_back("process_priority", Sketch{{}, R"({"type": "int", "min": 0, "max": 9})"});
  }
  if (child) {
    const std::size_t before = largest_;
    holders_.emplace_back(type.script, path);
    members.emplace_back(
        kChildNodes, list(title_of(*child) + "_children", object(*child, {}, false, is_in_tree), 0,
                          kMostChildren));
    holders_.pop_back();
    largest_ = before + (largest_ - before) * kMostChildren;
  }
  return members.empty() ? Sketch{title_of(type), start + '}'}
                         : sketch_of_members(title_of(type), start + R"(, "fields": )",
                                             std::move(members), "}");
}

Sketch Sketcher::global(const PlannedGlobal& global) {
  const gdscript::Type type = gdscript::Type::of(*global.script);
  Members members = fields(global.is_autoload ? type : gdscript::as_class(type),
                           global.is_autoload ? global.name : "", true);
  return members.empty()
             ? Sketch{{}, "{}"}
             : sketch_of_members(title_of(type), R"({"fields": )", std::move(members), "}");
}

// Tables are the game's data: made-up ones would only make its lookups fail.
bool Sketcher::keeps_its_start(const gdscript::Field& field, const gdscript::Type& type,
                               bool is_global) const {
  // A node of the engine's that a case made would stand outside the scene's tree.
  const bool is_of_scene = approach_.node != nullptr && type.is_object() && type.script == nullptr;
  if (field.node->has(gdscript::kOnReady) && (is_any_node(type) || is_of_scene)) {
    return true;
  }
  if (type.name == "String" && clues_.of(*field.node).is_format) {
    return true;
  }
  if (!type.known()) {
    return field.node->value() != nullptr || !demands_.writes(field);
  }
  if (!is_container_type(type) || holds_objects(type)) {
    return type.is_object() && !can_be_made(type);
  }
  const gdscript::Node* start = field.node->value();
  const bool is_table = start != nullptr && !start->children.empty();
  const bool is_typed = type.elements.back().known();
  const Clue& clue = clues_.of(*field.node);
  const bool is_read_table = std::ranges::count(clue.entries, Entry::Use::kStarts, &Entry::use) > 0;
  const bool can_vary =
      is_table && type.name == "Dictionary" ? is_read_table : is_typed || is_record(type, clue);
  if (approach_.makes_contents && clue.changes_in_play && can_vary) {
    return false;
  }
  return (is_table && (type.name == "Dictionary" || !is_typed)) ||
         ((is_global || !is_typed) && !approach_.is_narrow);
}

// A case carries no reference that its domain leaves out, so a port could not pass this one on.
std::string Sketcher::preloaded(const gdscript::Field& field, const gdscript::Type& type) const {
  const gdscript::Node* start = field.node->value();
  if (start == nullptr || start->kind != gdscript::Kind::kCall || type.is_class ||
      type.script != nullptr || demands_.writes(field)) {
    return {};
  }
  const std::string file = analysis_.resolver().loaded_path(*start);
  return file.ends_with(".tres") && type.is_object() && analysis_.game().texts().contains(file)
             ? file
             : "";
}

std::optional<Sketch> Sketcher::asset(const gdscript::Type& type, bool may_be_null) const {
  // Another scene than its own would change what the call makes of it.
  const std::string_view kind =
      type.name == "Texture" || type.name == "Texture2D" ? "Texture2D"
      : type.name == "AudioStream" || (type.name == "PackedScene" && !demands_.instantiates())
          ? type.name
          : "";
  if (kind.empty() || type.script != nullptr || !approach_.uses_files) {
    return std::nullopt;
  }
  constexpr std::string_view kPath = " path=\"";
  const std::string heading = fmt::format("[ext_resource type=\"{}\"", kind);
  for (const auto& [name, text] : analysis_.game().texts()) {
    const std::size_t path = text.find(kPath, text.find(heading));
    if (path != text.npos && !name.starts_with("res://addons/")) {
      const std::size_t start = path + kPath.size();
      return sketch_of_file(type, text.substr(start, text.find('"', start) - start), may_be_null);
    }
  }
  return std::nullopt;
}

Members Sketcher::fields(const gdscript::Type& type, const std::string& path, bool is_global) {
  Members members;
  const std::size_t containers = std::exchange(containers_, 0);
  holders_.emplace_back(type.is_class ? nullptr : type.script, path);
  const auto add = [&](const std::string& name, const gdscript::Type& held, const Clue& clue) {
    if (std::optional<Sketch> part =
            value(held, name, clue, path.empty() ? "" : path + '.' + name)) {
      members.emplace_back(name, std::move(*part));
    }
  };
  if (type.script != nullptr) {
    for (const gdscript::Field* field : demands_.fields_of(*type.script, type.is_class)) {
      if (const gdscript::Type held = type_of(*field->node);
          !keeps_its_start(*field, held, is_global)) {
        add(std::string(field->name()), held, clues_.of(*field->node));
      } else if (const std::string file = preloaded(*field, held); !file.empty()) {
        members.emplace_back(field->name(), sketch_of_file(held, file, false));
      } else if (std::optional<Sketch> any = asset(held, !approach_.is_narrow)) {
        members.emplace_back(field->name(), std::move(*any));
      }
    }
  }
  if (!type.is_class) {
    for (const auto& [name, held] : demands_.properties_of(type)) {
      add(name, held, {});
    }
  }
  holders_.pop_back();
  containers_ = containers;
  return members;
}

}  // namespace gdparity::commands
