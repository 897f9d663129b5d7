#include "init/sketcher.hpp"

#include <algorithm>

#include "gdparity/protocol/value_json.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kMostResourceFiles = 4;
/// Saved data may hold its own kind.
constexpr std::size_t kDeepestRecord = 3;

Sketch null_sketch() { return sketch_of_choices({}, {Value()}); }

bool is_container_type(const gdscript::Type& type) {
  return type.name == "Array" || type.name == "Dictionary";
}

bool has_text_keys(const Clue& clue) {
  return !clue.entries.empty() && clue.entries[0].first.is_text();
}

bool holds_objects(const gdscript::Type& type) {
  return type.is_object() || std::ranges::any_of(type.elements, holds_objects);
}

/// Of the engine's own objects, only these have fields that a case can carry.
bool can_be_made(const gdscript::Type& type) {
  return type.script != nullptr || type.name == "RandomNumberGenerator" ||
         (gdscript::inherits(type.name, "Node") && !gdscript::inherits(type.name, "Viewport") &&
          type.name != "CanvasItem");
}

/// A few from all over the list, as JSON. They are added to `used`.
std::string some_files(const std::vector<std::string>& files, std::vector<std::string>& used) {
  const std::size_t count = std::min(files.size(), kMostResourceFiles);
  std::vector<std::string> chosen;
  for (std::size_t index = 0; index < count; ++index) {
    chosen.push_back(to_json(used.emplace_back(files[index * files.size() / count])));
  }
  return fmt::format("[{}]", separated(chosen, ", "));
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
  const Clue& clue = clues_.of(declaration);
  gdscript::Type type = analysis_.resolver().type_of(declaration);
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

Sketch Sketcher::with_other(const gdscript::Type& type, const std::string& name,
                            const std::string& path, Sketch list) {
  const std::size_t like = *holder_of(type);
  const std::size_t first_holder = std::exchange(first_holder_, like);
  const Approach approach = approach_;
  approach_.depth = holders_.size() + 2;
  approach_.has_others = false;
  const Sketch other = object(type, path + ".0");
  Sketch pair{name,
              "{\"type\": \"Array\", \"items\": [\1, \1]}",
              {other, sketch_of_shared(holders_[like].second)}};
  // An inventory holds no owner of its own.
  Sketch alone{name, "{\"type\": \"Array\", \"items\": [\1]}", {other}};
  approach_ = approach;
  first_holder_ = first_holder;
  others_[{type.script, holders_.back().second}] = path + ".0";
  return approach_.is_narrow
             ? pair
             : Sketch{
                   name, "{\"any_of\": [\1, \1, \1]}", {std::move(list), pair, std::move(alone)}};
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

std::optional<Sketch> Sketcher::container(const gdscript::Type& type, const std::string& name,
                                          const Clue& clue, const std::string& path) {
  const bool is_array = type.name == "Array";
  const gdscript::Type element = type.elements.empty() ? gdscript::Type() : type.elements.back();
  if (!is_array && !element.known() && has_text_keys(clue)) {
    return record(name, clue);
  }
  const bool is_grid = clue.grid == Clue::Grid::kCells;
  std::int64_t most = is_grid ? 9 : holds_objects(element) ? 2 : 6;
  if (element.is_object() && (holders_.size() >= approach_.depth || !can_be_made(element))) {
    return Sketch{{}, is_array ? R"({"one_of": [[]]})" : R"({"fields": {}})"};
  }
  Clue keys{clue.values};
  for (const auto& [key, held] : clue.entries) {
    keys.add(key);
    most = is_array && key.is_int() && key.as_int() < 16 ? std::max(most, key.as_int() + 1) : most;
  }
  Clue of_element{is_array ? clue.values : Array()};
  const bool holds_records = is_array && clue.loop != nullptr && element.elements.empty() &&
                             (!element.known() || element.name == "Dictionary") &&
                             has_text_keys(clues_.of(*clue.loop));
  const std::optional<Sketch> of = holds_records ? record(name + "_item", clues_.of(*clue.loop))
                                                 : value(element, name + "_item", of_element, {});
  const std::string size =
      approach_.is_narrow || is_grid ? std::to_string(most) : fmt::format("[0, {}]", most);
  if (!of) {
    return std::nullopt;
  }
  if (is_array) {
    const Sketch list{name, "{\"type\": \"Array\", \"of\": \1, \"size\": " + size + '}', {*of}};
    return approach_.has_others && !is_grid && !path.empty() && holder_of(element)
               ? with_other(element, name, path, list)
               : list;
  }
  const bool has_key = type.elements.size() == 2 && type.elements[0].known();
  const std::optional<Sketch> key = sketch_of_plain(
      has_key ? type.elements[0] : gdscript::Type{"String"}, name + "_key", keys, true);
  return !key
             ? key
             : Sketch{name,
                      fmt::format(
                          R"({{"type": "Dictionary", "keys": {0}, "of": {0}, "size": [{1}, {2}]}})",
                          kPartMark, approach_.is_narrow ? 2 : 0, most),
                      {*key, *of}};
}

std::optional<Sketch> Sketcher::record(const std::string& name, const Clue& clue) {
  if (records_ == kDeepestRecord) {
    return std::nullopt;
  }
  std::vector<std::pair<std::string, gdscript::Type>> types;
  for (const auto& [key, held] : clue.entries) {
    if (key.is_text()) {
      const auto same =
          std::ranges::find(types, key.as_text(), &decltype(types)::value_type::first);
      gdscript::Type& type =
          (same == types.end() ? types.emplace_back(key.as_text(), held) : *same).second;
      type = settled(type.known() ? type : held, {});
    }
  }
  Members members;
  ++records_;
  for (const auto& [key, type] : types) {
    const auto known = clue.parts.find(key);
    if (std::optional<Sketch> part =
            value(type, key, known != clue.parts.end() ? clues_.of(*known->second) : Clue(), {})) {
      members.emplace_back(key, std::move(*part));
    }
  }
  --records_;
  return sketch_of_members(name, R"({"fields": )", std::move(members), "}");
}

std::string Sketcher::source_of(const gdscript::Type& type, bool is_self) {
  std::string source = "\"class\": " + to_json(type.text());
  const gdscript::Class* owner = type.script;
  if (owner == nullptr) {
    return source;
  }
  if (is_self && approach_.node != nullptr) {
    proposal_.classes.emplace_back(owner, true);
    return fmt::format(R"({}, "scene": {}, "node": {}, "ready": true)", source,
                       to_json(proposal_.files.emplace_back(approach_.node->scene)),
                       to_json(approach_.node->path));
  }
  const bool is_in_tree =
      (approach_.scenes != Approach::Scenes::kNever && demands_.needs_tree(*owner)) ||
      (approach_.scenes == Approach::Scenes::kForSelf && is_self && owner->extends("Node"));
  proposal_.classes.emplace_back(owner, is_in_tree);
  if (approach_.uses_files && !owner->resources.empty()) {
    return source + ", \"files\": " + some_files(owner->resources, proposal_.files);
  }
  if (is_in_tree && !owner->scenes.empty()) {
    source += ", \"scene\": " + to_json(proposal_.files.emplace_back(owner->scenes.front()));
  }
  return is_in_tree ? source + ", \"ready\": true" : source;
}

Sketch Sketcher::object(const gdscript::Type& type, const std::string& path, bool may_be_null) {
  ++objects_;
  const std::string start =
      '{' + source_of(type, path == "self") + (may_be_null ? R"(, "or_null": true)" : "");
  Members members = fields(type, path, false);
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

std::string Sketcher::asset_for(const gdscript::Field& field, const gdscript::Type& type) const {
  // Another scene than its own would change what the call does with it.
  const std::string_view kind =
      type.name == "Texture" || type.name == "Texture2D" ? "Texture2D"
      : type.name == "AudioStream" || (type.name == "PackedScene" && demands_.only_copies(field))
          ? type.name
          : "";
  if (kind.empty() || type.script != nullptr || !approach_.uses_files) {
    return {};
  }
  constexpr std::string_view kPath = " path=\"";
  const std::string heading = fmt::format("[ext_resource type=\"{}\"", kind);
  for (const auto& [name, text] : analysis_.game().texts()) {
    const std::size_t path = text.find(kPath, text.find(heading));
    if (path != text.npos && !name.starts_with("res://addons/")) {
      const std::size_t start = path + kPath.size();
      return text.substr(start, text.find('"', start) - start);
    }
  }
  return {};
}

Members Sketcher::fields(const gdscript::Type& type, const std::string& path, bool is_global) {
  Members members;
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
      } else if (const std::string asset = asset_for(*field, held); !asset.empty()) {
        members.emplace_back(field->name(), sketch_of_file(held, asset, !approach_.is_narrow));
      }
    }
  }
  if (!type.is_class) {
    for (const auto& [name, held] : demands_.properties_of(type)) {
      add(name, held, {});
    }
  }
  holders_.pop_back();
  return members;
}

}  // namespace gdparity::commands
