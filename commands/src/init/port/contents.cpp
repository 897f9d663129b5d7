#include "init/port/contents.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "init/port/needs.hpp"

namespace gdparity::commands::port {
namespace {

std::size_t depth_of(const Type& type) {
  const std::optional<Type> base = base_of(type);
  return base ? depth_of(*base) + 1 : 0;
}

/// A person may take members out of a class, and the game may gain some. So what is generated goes
/// by the words of the files that are there.
class Gatherer {
 public:
  Gatherer(const Writer& writer, const PortPlan& plan, const fs::path& folder)
      : writer_(writer),
        plan_(plan),
        game_(plan.analysis->game()),
        folder_(folder),
        outliner_(plan, writer.dialect),
        names_(outliner_.names()) {}

  FileTexts files() {
    const Needs needs = needs_of(plan_);
    auto classes =
        list_of<const gdscript::Class*>(game_.classes(), [](auto& each) { return &each; });
    sort_by(classes, [](auto* owner) { return depth_of(Type::of(*owner)); });
    for (const gdscript::Class* owner : classes) {
      add_class(*owner, needs.whole.contains(owner));
    }
    for (const Type& type : needs.named) {
      add_named(type);
    }
    add_the_rest(classes);
    add_globals();
    add_stages();
    contents_.enumerations = outliner_.enumerations();
    for (const auto& [path, text] : writer_.generated(contents_)) {
      files_[path] = std::string(kGeneratedNote) + text;
    }
    return std::move(files_);
  }

 private:
  bool declares(const gdscript::Class& owner, const std::string& name) const {
    const auto found = declared_.find(&owner);
    return found != declared_.end() && found->second.contains(name);
  }

  void add_class(const gdscript::Class& owner, bool is_needed) {
    const std::vector<std::string> paths = writer_.paths(names_.of(Type::of(owner)));
    const bool is_there = fs::exists(folder_ / paths[0]);
    if (!is_there && !is_needed) {
      return;
    }
    Struct& added = contents_.classes.emplace_back(outliner_.whole(owner));
    if (!is_there) {
      files_.merge(writer_.rules(added));
    }
    for (const std::string& path : paths) {
      const std::string text = files_.contains(path)        ? files_[path]
                               : fs::exists(folder_ / path) ? read_file(folder_ / path)
                                                            : "";
      add_words(text, mentioned_);
      declared_.try_emplace(&owner, words_of(text));
    }
    const auto is_gone = [&](const auto& member) { return !declares(owner, member.name); };
    std::erase_if(added.fields, is_gone);
    std::erase_if(added.statics, is_gone);
    std::erase_if(added.signals, is_gone);
  }

  void add_named(const Type& type) {
    for (const Type& element : type.elements) {
      add_named(element);
    }
    if (!type.is_object() ||
        (type.script == nullptr ? is_in_library(type.name) : declared_.contains(type.script))) {
      return;
    }
    if (const std::optional<Type> base = base_of(type)) {
      add_named(*base);
    }
    // A field of its base may have brought it.
    if (named_.insert(names_.of(type)).second) {
      const Struct added = outliner_.bare(type);
      (type.script == nullptr ? contents_.engine_classes : contents_.placeholders).push_back(added);
      add_types_in(added);
    }
  }

  void add_types_in(const Struct& each) {
    const auto add_all = [&](const std::vector<Variable>& variables) {
      for (const Variable& variable : variables) {
        add_named(variable.type);
      }
    };
    add_all(each.fields);
    add_all(each.statics);
    for (const auto* methods : {&each.signals, &each.methods}) {
      for (const Method& method : *methods) {
        add_all(method.parameters);
        add_named(method.result.type);
      }
    }
  }

  /// A case may hold an object of any class: from a scene, a handler or a path in the game's data.
  void add_the_rest(const std::vector<const gdscript::Class*>& classes) {
    add_named({"Object"});
    for (const Struct& each : contents_.classes) {
      add_types_in(each);
    }
    for (const gdscript::Class* owner : classes) {
      if (!is_of_addon(owner->script->path()) || mentioned_.contains(names_.of(Type::of(*owner)))) {
        add_named(Type::of(*owner));
      }
    }
    mentioned_.insert(outliner_.properties().classes().begin(),
                      outliner_.properties().classes().end());
    for (const std::string& word : mentioned_) {
      // The library has JSON, and those singletons that a port can use.
      const gdscript::EngineClass* found = gdscript::engine_class(word);
      if (found != nullptr && !found->is_singleton && word != "JSON") {
        add_named({found->name});
      }
    }
  }

  void add_globals() {
    for (const gdscript::Autoload& autoload : game_.autoloads()) {
      if (declared_.contains(autoload.script)) {
        contents_.globals.push_back(
            {autoload.name, names_.of(Type::of(*autoload.script)), true, names_.of(autoload)});
      }
    }
    for (const Struct& each : contents_.classes) {
      add_statics(Type::of(*each.source).text(), each);
    }
    if (outliner_.properties().reads_clock()) {
      contents_.clock = outliner_.clock();
      add_statics(contents_.clock.original, contents_.clock);
    }
  }

  void add_statics(const std::string& original, const Struct& each) {
    if (!each.statics.empty()) {
      const std::string& type = each.statics_type;
      contents_.globals.push_back({original, type, false, snake_case(type), each.statics});
    }
  }

  Stage& stage_of(const gdscript::Class& owner) {
    const std::string script = names_.of(Type::of(game_.class_of(owner.script->root())));
    std::string name = script;
    for (int number = 2; kept_stages_.contains(name); ++number) {
      name = fmt::format("{}_{}", script, number);
    }
    const auto found = std::ranges::find(contents_.new_stages, name, &Stage::name);
    contents_.stage_names.insert(name);
    return found != contents_.new_stages.end() ? *found
                                               : contents_.new_stages.emplace_back(Stage{name});
  }

  void add_probe(const PlannedProbe& probe) {
    const gdscript::Class& owner = *probe.function->owner;
    Stage& stage = stage_of(owner);
    Registration added{probe.name, "", names_.of(Type::of(owner)),
                       outliner_.method(*probe.function), probe.parameters.size()};
    if (added.method.dispatch != Signature::Dispatch::kStatic) {
      added.self = names_.of(Type::of(probe.self != nullptr ? *probe.self : owner));
    }
    if (!declares(owner, added.method.name)) {
      stage.notes.push_back(
          fmt::format("{} needs a method {} in {}.", probe.name, added.method.name, added.owner));
    } else if (!travels(added.method.result.type)) {
      stage.notes.push_back(fmt::format("{} returns what a driver cannot write.", probe.name));
    } else {
      stage.probes.push_back(std::move(added));
    }
  }

  void add_table(const PlannedTable& table) {
    Stage& stage = stage_of(*table.script);
    stage.table = table.name;
    for (const auto& [key, value] : table.values) {
      const gdscript::Node* constant = outliner_.values().declaration(*table.script, key.as_text());
      const bool is_in_enum = constant != nullptr &&
                              constant->parent->kind == gdscript::Kind::kEnum &&
                              !constant->parent->name.empty();
      if (!is_in_enum &&
          (constant == nullptr || !declares(game_.class_of(*constant), names_.of(*constant)))) {
        stage.notes.push_back(fmt::format("{} lacks {}.", table.name, key.as_text()));
        continue;
      }
      const Type holder = is_in_enum ? Type{"int", nullptr, &game_.enum_of(*constant)}
                                     : Type::of(game_.class_of(*constant));
      stage.constants.emplace_back(
          key.as_text(),
          fmt::format("{}{}{}", names_.of(holder), writer_.dialect.scope, names_.of(*constant)));
    }
  }

  void add_stages() {
    if (const fs::path earlier = folder_ / stage_path(""); fs::exists(earlier)) {
      for (const fs::path& file : fs::directory_iterator(earlier)) {
        if (file.extension() == fs::path(writer_.paths("a")[0]).extension()) {
          contents_.stage_names.insert(file.stem().string());
        }
      }
    }
    if (plan_.keeps_stages) {
      kept_stages_ = contents_.stage_names;
    }
    for (const PlannedProbe& probe : plan_.probes) {
      add_probe(probe);
    }
    for (const PlannedTable& table : plan_.tables) {
      if (!table.name.empty()) {
        add_table(table);
      }
    }
  }

  const Writer& writer_;
  const PortPlan& plan_;
  const gdscript::Game& game_;
  const fs::path& folder_;
  const Outliner outliner_;
  const Names& names_;
  Contents contents_;
  FileTexts files_;
  /// The words of each class's first file, and those of all files.
  std::unordered_map<const gdscript::Class*, Words> declared_;
  Words mentioned_;
  Words named_;
  std::set<std::string> kept_stages_;
};

}  // namespace

bool Registration::is_direct() const {
  return sent == method.parameters.size() &&
         std::ranges::all_of(method.parameters, travels, &Variable::type);
}

std::vector<Registration::Argument> Registration::arguments(
    bool (*has_default)(const Method&, std::size_t)) const {
  std::vector<Argument> all;
  for (const Variable& parameter : method.parameters) {
    const bool is_sent = all.size() < sent;
    if (!is_sent && has_default(method, all.size())) {
      break;
    }
    all.push_back({parameter, is_sent, is_sent && travels(parameter.type)});
  }
  return all;
}

std::string Stage::last_lines(std::string_view start, std::string_view entry, std::string_view end,
                              std::size_t indent) const {
  const auto entries = list_of<std::string>(constants, [&](const auto& each) {
    return fmt::format(fmt::runtime(entry), string_literal(each.first), each.second);
  });
  const std::string first =
      std::string(indent, ' ') + fmt::format(fmt::runtime(start), string_literal(table));
  return (table.empty() ? "" : wrapped(first, entries, end, indent) + '\n') +
         comment_lines(notes, indent);
}

std::string stage_path(std::string_view name) {
  return fmt::format("{}probes/{}", kGeneratedFolder, name);
}

FileTexts write_port(const Writer& writer, const PortPlan& plan, const fs::path& folder) {
  return Gatherer(writer, plan, folder).files();
}

}  // namespace gdparity::commands::port
