#include "plan.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "formats/path.hpp"
#include "gdscript/analysis.hpp"

namespace gdparity::runner {
namespace {

using gdscript::Effect;

Array as_values(const std::set<std::string>& names) { return {names.begin(), names.end()}; }

void add_sources(const Domain& domain, const std::string& slot, SlotSources& sources) {
  const bool is_object = domain.kind == Domain::Kind::kObject;
  if (is_object && std::ranges::count(sources[slot], domain.source) == 0) {
    sources[slot].push_back(domain.source);
  }
  for (std::size_t index = 0; index < domain.parts.size(); ++index) {
    add_sources(domain.parts[index],
                is_object ? join_path(slot, path_step(domain.names[index])) : slot, sources);
  }
}

bool mentions(const gdscript::Function* function, std::string_view name) {
  return function != nullptr && has_node(*function->node, [&](const gdscript::Node& node) {
           return node.is(gdscript::Kind::kName, name) || node.is(gdscript::Kind::kAttribute, name);
         });
}

bool is_in_own_file(const gdscript::Class& type) {
  return type.script->path().find("::") == std::string::npos;
}

/// What the driver watches for changes beside the inputs. Watching less is only for speed.
Dictionary reach_plan(const gdscript::Analysis& analysis, const gdscript::Function* function) {
  std::set<std::string> globals;
  std::set<std::string> files;
  bool reaches_all = function == nullptr;
  const gdscript::Reach reach = reaches_all ? gdscript::Reach{} : analysis.reach(*function);
  for (const gdscript::Fact* fact : reach.facts) {
    if (fact->effect == Effect::kUsesAutoload) {
      globals.insert(fact->name);
    } else if (fact->effect == Effect::kLoads && fact->name.ends_with(".tres") &&
               analysis.game().texts().contains(fact->name)) {
      files.insert(fact->name);
    } else if (fact->field != nullptr && fact->field->is_static()) {
      // A guess by name alone must not load a script.
      const bool is_sure = fact->follow != gdscript::Follow::kGuesses;
      if (is_sure && is_in_own_file(*fact->field->owner)) {
        globals.insert(fact->field->owner->id());
      }
      reaches_all = reaches_all || !is_sure;
    } else if (fact->effect == Effect::kWritesField && !fact->on_self && fact->owner != nullptr) {
      files.insert(fact->owner->resources.begin(), fact->owner->resources.end());
    }
    reaches_all = reaches_all || fact->effect == Effect::kNeedsTree ||
                  fact->effect == Effect::kNeedsScene || fact->effect == Effect::kCallsUnknown;
  }
  // A signal leads to an autoload's handler without naming it.
  for (const gdscript::Autoload& autoload : analysis.game().autoloads()) {
    const auto is_its_own = [&](const gdscript::Function* each) {
      return !each->is_static() && autoload.script->extends(*each->owner);
    };
    if (autoload.script != nullptr && std::ranges::any_of(reach.functions, is_its_own)) {
      globals.insert(autoload.name);
    }
  }
  return {
      {"globals", as_values(globals)}, {"files", as_values(files)}, {"reaches_all", reaches_all}};
}

/// A function's reach is worked out once, however many probes call it.
using ReachPlans = std::map<const gdscript::Function*, Dictionary>;

Array element_classes(const gdscript::Analysis& analysis, const gdscript::Function* function) {
  const auto class_ids = [&](const gdscript::Node* parameter) {
    return list_of<Value>(analysis.resolver().type_of(*parameter).elements, [](const auto& each) {
      return each.script != nullptr ? each.script->id() : "";
    });
  };
  return function != nullptr ? list_of<Value>(function->node->parameters(), class_ids) : Array();
}

Dictionary call_plan(const Probe& probe) {
  if (!probe.call.empty()) {
    // An inner class's name stands between the script's colon and the last dot.
    const std::size_t end = probe.call.find_last_of(":.");
    return {{"script", probe.call.substr(0, end)}, {"function", probe.call.substr(end + 1)}};
  }
  std::vector<std::string> parameters;
  for (std::size_t index = 0; index < probe.inputs.size(); ++index) {
    parameters.push_back(probe.input_names[index] + ": " + probe.inputs[index].gdscript_type());
  }
  return {{"parameters", separated(parameters, ", ")}, {"expression", probe.expression}};
}

Value probe_plan(const Probe& probe, const gdscript::Analysis& analysis, ReachPlans& reaches,
                 const WorkLimit& limit) {
  const gdscript::Function* function = analysis.game().find_function(probe.call);
  Dictionary sources;
  for (const auto& [slot, each] : sources_of(probe)) {
    sources.emplace_back(slot, list_of<Value>(each, source_plan));
  }
  Dictionary plan = call_plan(probe);
  plan.insert(plan.end(), {{"place", function != nullptr ? function->place().text() + ": " : ""},
                           {"element_classes", element_classes(analysis, function)},
                           {"most_rounds", limit.most_rounds},
                           {"is_trial", limit.is_trial},
                           {"takes_objects", takes_objects(probe)},
                           {"sources", std::move(sources)}});
  Dictionary& reach = reaches[function];
  append(plan, reach.empty() ? reach = reach_plan(analysis, function) : reach);
  return plan;
}

Value footprint_plan(const gdscript::Footprint& footprint) {
  const auto keys = [](const std::set<std::string>& names, std::string_view ending) {
    Dictionary all;
    for (const std::string& name : names) {
      all.emplace_back(Value::engine("StringName", {name + std::string(ending)}), true);
    }
    return all;
  };
  return Array{footprint.flags, keys(footprint.assigned, ""), keys(footprint.containers, ""),
               keys(footprint.methods, "()")};
}

/// One for each function, and last that of all fields' first values, which leave no note.
Array footprint_plans(const gdscript::Game& game, const std::vector<gdscript::Footprint>& all) {
  Array plans = list_of<Value>(all, footprint_plan);
  gdscript::Footprint unnoted{game.unreadable().empty() ? 0
                                                        : gdscript::Footprint::kChangesAnything |
                                                              gdscript::Footprint::kReadsAnyField};
  for (const gdscript::Class& type : game.classes()) {
    if (!all.empty()) {
      const gdscript::Footprint& own = all[type.initializer->index];
      unnoted.flags |= own.flags;
      unnoted.containers.insert(own.containers.begin(), own.containers.end());
      unnoted.methods.insert(own.methods.begin(), own.methods.end());
    }
  }
  plans.push_back(footprint_plan(unnoted));
  return plans;
}

/// Whether the engine calls a `_process` of the class that changes a field, emits or draws.
bool has_rules_in_process(const gdscript::Class& type, const gdscript::Analysis& analysis) {
  const gdscript::Node* process = type.find("_process");
  if (process == nullptr || process->kind != gdscript::Kind::kFunction) {
    return false;
  }
  return std::ranges::any_of(
      analysis.reach(analysis.game().function_of(*process)).facts, [](const gdscript::Fact* fact) {
        return fact->effect == Effect::kWritesField || fact->effect == Effect::kEmits ||
               fact->effect == Effect::kDraws;
      });
}

/// Which of a class's variables are never stored, and which engine properties its code sets.
Value class_notes(const gdscript::Class& type, const gdscript::Analysis& analysis) {
  std::set<std::string> computed;
  std::set<std::string> getters;
  Dictionary sets;
  bool has_setters = type.has_unknown_base;
  for (const gdscript::Class* owner = &type; owner != nullptr; owner = owner->base) {
    for (const gdscript::Field* field : owner->fields) {
      has_setters = has_setters || field->setter != nullptr;
      if (field->getter != nullptr) {
        getters.emplace(field->name());
      }
      if (field->getter != nullptr && !mentions(field->getter, field->name()) &&
          !mentions(field->setter, field->name())) {
        computed.emplace(field->name());
      }
    }
    for (const gdscript::Function* function : owner->functions) {
      for (const gdscript::Fact& fact : analysis.facts(*function)) {
        if (fact.effect == Effect::kWritesProperty && fact.on_self) {
          sets.emplace_back(fact.name, true);
        }
      }
    }
  }
  return Dictionary{{"computed", as_values(computed)},
                    {"sets", std::move(sets)},
                    {"has_setters", has_setters},
                    {"getters", as_values(getters)},
                    {"is_unread", type.has_unknown_base}};
}

/// The analysis would miss those that only an @onready field names.
Dictionary users_of_autoloads(const gdscript::Game& game) {
  std::map<std::string_view, std::set<std::string>> paths;
  for (const auto& script : game.scripts()) {
    gdscript::walk(script.second->root(), [&](const gdscript::Node& node) {
      if (node.kind == gdscript::Kind::kName && game.find_autoload(node.name) != nullptr &&
          script.first.ends_with(".gd")) {
        paths[node.name].insert(script.first);
      }
    });
  }
  return list_of<Dictionary::value_type>(game.autoloads(), [&](const gdscript::Autoload& each) {
    return std::pair(each.name, as_values(paths[each.name]));
  });
}

/// The globals are listed only where some probe may need them as they were at the start.
Value world_plan(const gdscript::Analysis& analysis,
                 const std::vector<gdscript::Footprint>& footprints) {
  const bool has_objects = !footprints.empty();
  Dictionary classes;
  Array statics;
  for (const gdscript::Class& type : analysis.game().classes()) {
    classes.emplace_back(type.id(), class_notes(type, analysis));
    if (has_objects && is_in_own_file(type) &&
        std::ranges::any_of(type.fields, &gdscript::Field::is_static)) {
      statics.emplace_back(type.id());
    }
  }
  const Array autoloads = list_of<Value>(analysis.game().autoloads(), &gdscript::Autoload::name);
  return Dictionary{{"classes", classes},
                    {"statics", statics},
                    {"autoloads", has_objects ? autoloads : Array()},
                    {"footprints", footprint_plans(analysis.game(), footprints)}};
}

}  // namespace

Value source_plan(const ObjectSource& source) {
  Dictionary plan{{"class", source.class_name}, {"ready", source.ready}};
  if (!source.scene.empty()) {
    plan.emplace_back("scene", source.scene);
  }
  if (!source.node.empty()) {
    plan.emplace_back("node", source.node);
  }
  if (source.arguments) {
    plan.emplace_back("new", *source.arguments);
  }
  return plan;
}

SlotSources sources_of(const Probe& probe) {
  SlotSources sources;
  for (std::size_t index = 0; index < probe.state.parts.size(); ++index) {
    add_sources(probe.state.parts[index], probe.state.names[index], sources);
  }
  for (std::size_t index = 0; index < probe.inputs.size(); ++index) {
    add_sources(probe.inputs[index], std::to_string(index), sources);
  }
  return sources;
}

bool takes_objects(const Probe& probe) {
  return !probe.state.parts.empty() || std::ranges::any_of(probe.inputs, &Domain::has_objects);
}

bool may_lack_self(const Probe& probe, const gdscript::Game& scripts) {
  const gdscript::Function* function = scripts.find_function(probe.call);
  return !probe.call.empty() && std::ranges::count(probe.state.names, "self") == 0 &&
         !probe.call.starts_with(fmt::format("res://{}/", kAdaptersFolder)) &&
         (function == nullptr ||
          (!function->is_static() && function->owner->find("tear_down") == nullptr));
}

bool needs_footprints(const Project& project, std::size_t game, const gdscript::Game& scripts) {
  return std::ranges::any_of(project.subjects, [&](const Subject& subject) {
    const Probe* probe = subject.probe();
    return subject.game == game && probe != nullptr &&
           (takes_objects(*probe) || may_lack_self(*probe, scripts));
  });
}

Value plan_of(const Project& project, std::size_t game, const GameCopy& copy,
              const WorkLimit& limit) {
  const gdscript::Analysis& analysis = copy.analysis();
  ReachPlans reaches;
  Dictionary probes;
  Dictionary constants;
  Dictionary simulations;
  for (const Subject& subject : project.subjects) {
    if (const Probe* probe = subject.probe(); subject.game == game && probe != nullptr) {
      probes.emplace_back(subject.name, probe_plan(*probe, analysis, reaches, limit));
    } else if (subject.game == game && subject.table() != nullptr) {
      constants.emplace_back(subject.name, subject.table()->script);
    }
  }
  Dictionary idle_classes;
  for (const gdscript::Class& type : analysis.game().classes()) {
    if (!project.simulations.empty() && has_rules_in_process(type, analysis)) {
      idle_classes.emplace_back(type.id(), true);
    }
  }
  for (const Simulation& simulation : project.simulations) {
    if (simulation.game == game && !simulation.adapter.empty()) {
      const Value process = simulation.process ? Value(*simulation.process) : Value();
      simulations.emplace_back(simulation.name, Dictionary{{"adapter", simulation.adapter},
                                                           {"process", process},
                                                           {"idle_classes", idle_classes}});
    }
  }
  return Dictionary{{"probes", probes},
                    {"constants", constants},
                    {"simulations", simulations},
                    {"users_of_autoloads", users_of_autoloads(copy.scripts())},
                    {"world", world_plan(analysis, copy.footprints())}};
}

}  // namespace gdparity::runner
