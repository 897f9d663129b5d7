#include "plan.hpp"

#include <algorithm>
#include <set>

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

bool mentions(const gdscript::Function* function, std::string_view name) {
  bool is_found = false;
  if (function != nullptr) {
    gdscript::walk(*function->node, [&](const gdscript::Node& node) {
      is_found = is_found || node.is(gdscript::Kind::kName, name) ||
                 node.is(gdscript::Kind::kAttribute, name);
    });
  }
  return is_found;
}

bool is_in_own_file(const gdscript::Class& type) {
  return type.script->path().find("::") == std::string::npos;
}

/// What the driver watches for changes beside the inputs. Watching less is only for speed.
Dictionary reach_plan(const gdscript::Analysis& analysis, const gdscript::Function* function,
                      const std::vector<bool>& connecting) {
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
  const bool connects =
      function == nullptr ||
      std::ranges::any_of(reach.functions, [&](auto* each) { return connecting[each->index]; });
  return {{"globals", as_values(globals)},
          {"files", as_values(files)},
          {"reaches_all", reaches_all},
          {"connects", connects}};
}

/// Works a function's reach out once, however many probes call it.
class ReachPlans {
 public:
  explicit ReachPlans(const gdscript::Analysis& analysis) : analysis_(analysis) {
    for (const gdscript::Function& each : analysis.game().functions()) {
      connecting_.push_back(mentions(&each, "connect") || mentions(&each, "disconnect"));
    }
  }

  const Dictionary& of(const gdscript::Function* function) {
    Dictionary& plan = plans_[function];
    return plan.empty() ? plan = reach_plan(analysis_, function, connecting_) : plan;
  }

 private:
  const gdscript::Analysis& analysis_;
  std::vector<bool> connecting_;
  std::map<const gdscript::Function*, Dictionary> plans_;
};

Array element_classes(const gdscript::Analysis& analysis, const gdscript::Function* function) {
  Array parameters;
  if (function != nullptr) {
    for (const gdscript::Node* parameter : function->node->parameters()) {
      Array ids;
      const gdscript::Type type = analysis.resolver().type_of(*parameter);
      for (const gdscript::Type& element : type.elements) {
        ids.emplace_back(element.script != nullptr ? element.script->id() : "");
      }
      parameters.emplace_back(std::move(ids));
    }
  }
  return parameters;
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
  return {{"parameters", fmt::to_string(fmt::join(parameters, ", "))},
          {"expression", probe.expression}};
}

Value probe_plan(const Probe& probe, const gdscript::Analysis& analysis, ReachPlans& reaches) {
  const gdscript::Function* function = analysis.game().find_function(probe.call);
  Dictionary sources;
  for (const auto& [slot, each] : sources_of(probe)) {
    Array plans;
    std::ranges::transform(each, std::back_inserter(plans), source_plan);
    sources.emplace_back(slot, std::move(plans));
  }
  Dictionary plan = call_plan(probe);
  plan.insert(plan.end(), {{"place", function != nullptr ? function->place().text() + ": " : ""},
                           {"element_classes", element_classes(analysis, function)},
                           {"takes_objects", takes_objects(probe)},
                           {"sources", std::move(sources)}});
  std::ranges::copy(reaches.of(function), std::back_inserter(plan));
  return plan;
}

/// Whether making an object of the class surely changes no other.
bool keeps_to_itself(const gdscript::Class& type, const gdscript::Analysis& analysis) {
  const auto is_own = [](const gdscript::Fact* fact) {
    switch (fact->effect) {
      case Effect::kReadsField:
      case Effect::kWritesField:
        return fact->on_self && fact->field != nullptr && !fact->field->is_static();
      case Effect::kReadsProperty:
      case Effect::kWritesProperty:
        return fact->on_self;
      case Effect::kMakes:
      case Effect::kSeeds:
      case Effect::kEngineCall:
      case Effect::kComparesWith:
      case Effect::kIndexesBy:
        return true;
      default:
        return false;
    }
  };
  // Another class's method may be that of a preloaded resource.
  const auto is_on_new_object = [&](const gdscript::Function* each) {
    return type.extends(*each->owner) || each == each->owner->initializer ||
           each->name() == "_init" || each->is_static();
  };
  const gdscript::Reach reach = analysis.reach_of_new(type);
  return !type.has_unknown_base && std::ranges::all_of(reach.facts, is_own) &&
         std::ranges::all_of(reach.functions, is_on_new_object);
}

/// Which of a class's variables are never stored, and which engine properties its code sets.
Value class_notes(const gdscript::Class& type, const gdscript::Analysis& analysis) {
  std::set<std::string> computed;
  Dictionary sets;
  bool has_setters = type.has_unknown_base;
  for (const gdscript::Class* owner = &type; owner != nullptr; owner = owner->base) {
    for (const gdscript::Field* field : owner->fields) {
      has_setters = has_setters || field->setter != nullptr;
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
                    {"keeps_to_itself", keeps_to_itself(type, analysis)}};
}

/// The globals are listed only where some probe may need them as they were at the start.
Value world_plan(const gdscript::Analysis& analysis, bool has_objects) {
  Dictionary classes;
  Array statics;
  Array autoloads;
  for (const gdscript::Class& type : analysis.game().classes()) {
    classes.emplace_back(type.id(), class_notes(type, analysis));
    if (has_objects && is_in_own_file(type) &&
        std::ranges::any_of(type.fields, &gdscript::Field::is_static)) {
      statics.emplace_back(type.id());
    }
  }
  for (const gdscript::Autoload& autoload : analysis.game().autoloads()) {
    if (has_objects) {
      autoloads.emplace_back(autoload.name);
    }
  }
  return Dictionary{{"classes", classes}, {"statics", statics}, {"autoloads", autoloads}};
}

}  // namespace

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

Value plan_of(const Project& project, std::size_t game, const gdscript::Game& scripts) {
  const gdscript::Analysis analysis(scripts);
  ReachPlans reaches(analysis);
  Dictionary probes;
  Dictionary constants;
  Dictionary simulations;
  bool has_objects = false;
  for (const Subject& subject : project.subjects) {
    if (const Probe* probe = subject.probe(); subject.game == game && probe != nullptr) {
      probes.emplace_back(subject.name, probe_plan(*probe, analysis, reaches));
      has_objects = has_objects || takes_objects(*probe) || may_lack_self(*probe, scripts);
    } else if (subject.game == game && subject.table() != nullptr) {
      constants.emplace_back(subject.name, subject.table()->script);
    }
  }
  for (const Simulation& simulation : project.simulations) {
    if (simulation.game == game && !simulation.adapter.empty()) {
      const Value process = simulation.process ? Value(*simulation.process) : Value();
      simulations.emplace_back(simulation.name,
                               Dictionary{{"adapter", simulation.adapter}, {"process", process}});
    }
  }
  return Dictionary{{"probes", probes},
                    {"constants", constants},
                    {"simulations", simulations},
                    {"world", world_plan(analysis, has_objects)}};
}

}  // namespace gdparity::runner
