#include "init/proposal.hpp"

#include <algorithm>
#include <set>

#include "init/sketcher.hpp"

namespace gdparity::commands {
namespace {

/// Puts ints, and texts for keys, where a container's text does not say.
gdscript::Type as_sent(gdscript::Type type) {
  for (gdscript::Type& element : type.elements) {
    const bool is_key = type.elements.size() == 2 && &element == type.elements.data();
    element = element.known() ? element : gdscript::Type{is_key ? "String" : "int"};
  }
  return type;
}

/// For a parameter that takes anything and is tested for several plain types, one of each.
std::optional<Sketch> sketch_of_tested_types(Sketcher& sketcher, const gdscript::Node& parameter,
                                             const Clue& clue) {
  Sketch any{std::string(parameter.name), R"({"any_of": [)"};
  std::set<std::string_view> types;
  for (const auto& [function, type] : clue.casts) {
    if (type.known() && !type.is_object() && types.insert(type.name).second) {
      if (std::optional<Sketch> part = sketcher.value(type, any.name, clue, {})) {
        any.pattern += any.parts.empty() ? "\1" : ", \1";
        any.parts.push_back(std::move(*part));
      }
    }
  }
  any.pattern += "]}";
  const bool takes_anything =
      parameter.type != nullptr ? parameter.type->name == "Variant" : parameter.value() == nullptr;
  return takes_anything && any.parts.size() > 1 ? std::optional(std::move(any)) : std::nullopt;
}

Members sketch_inputs(Sketcher& sketcher, const Clues& clues, std::string_view guess,
                      PlannedProbe& planned) {
  const gdscript::Node& function = *planned.function->node;
  Members inputs;
  for (const gdscript::Node* parameter : function.parameters()) {
    const std::string name(parameter->name);
    const Clue& clue = clues.of(*parameter);
    if (std::optional<Sketch> any = sketch_of_tested_types(sketcher, *parameter, clue)) {
      inputs.emplace_back(name, std::move(*any));
      planned.parameters.push_back({name, {}});
      continue;
    }
    gdscript::Type type = sketcher.type_of(*parameter);
    type = type.known() ? type : gdscript::Type{guess};
    const bool is_used = has_name(*function.body(), name);
    std::optional<Sketch> sketch =
        type.is_object() && !is_used
            ? sketch_of_choices({}, {Value()})
            : sketcher.value(type, name, clue, std::to_string(inputs.size()));
    if (parameter->has(gdscript::kVariadic) || (!sketch && parameter->value() != nullptr)) {
      break;
    }
    if (!sketch || (is_used && gdscript::inherits(type.name, "InputEvent"))) {
      throw Error(fmt::format("takes `{}: {}`, which a case cannot hold", name, type.text()));
    }
    inputs.emplace_back(name, std::move(*sketch));
    const bool is_record = sketcher.is_record(type, clue) && !type.elements.back().known();
    planned.parameters.push_back({name, is_record ? gdscript::Type{"Dictionary"} : as_sent(type)});
  }
  return inputs;
}

PlannedProbe plan_of_call(const gdscript::Game& game, const gdscript::Function& function,
                          const Demands& demands) {
  PlannedProbe planned{.function = &function};
  if (!function.is_static()) {
    planned.self = concrete_class(*function.owner, &function);
    if (planned.self == nullptr) {
      throw Error("its class is abstract, and no other inherits this function");
    }
  }
  for (const gdscript::Autoload& autoload : game.autoloads()) {
    if (autoload.script != nullptr && (autoload.script == planned.self || demands.uses(autoload))) {
      planned.globals.push_back({autoload.name, autoload.script});
    }
  }
  for (const gdscript::Class* owner : demands.classes_with_statics()) {
    planned.globals.push_back({gdscript::Type::of(*owner).text(), owner, false});
  }
  return planned;
}

/// Times near a field's first value, and those of a real run, which pass 32 bits.
Members sketch_clock(const Demands& demands) {
  constexpr std::pair<const char*, const char*> kRanges[] = {
      {R"("min": 0, "max": 10000)", R"("min": 0, "max": 5000000000)"},
      {R"("min": 0, "max": 10000000)", R"("min": 0, "max": 5000000000000)"},
      {R"("min": 0, "max": 100000)", R"("min": 1600000000, "max": 4400000000)"}};
  static_assert(std::size(kRanges) == std::size(gdscript::kClockFields));
  Members fields;
  for (std::size_t index = 0; index < std::size(kRanges); ++index) {
    if (const gdscript::ClockField& field = gdscript::kClockFields[index]; demands.reads(field)) {
      const std::string name(field.name);
      fields.emplace_back(
          name,
          Sketch{name,
                 fmt::format(R"({{"any_of": [{{"type": "{0}", {1}}}, {{"type": "{0}", {2}}}]}})",
                             field.type, kRanges[index].first, kRanges[index].second)});
    }
  }
  return fields;
}

void add_key(Proposal& proposal, const char* key, Members members) {
  if (!members.empty()) {
    proposal.keys.emplace_back(key, sketch_of_members({}, {}, std::move(members), {}));
  }
}

Proposal propose_with(const gdscript::Analysis& analysis, const Clues& clues,
                      const Demands& demands, const PlannedProbe& call, Approach approach) {
  for (;; approach.depth -= std::exchange(approach.has_others, false) ? 0 : 1) {
    Proposal proposal{.planned = call};
    Sketcher sketcher(analysis, clues, demands, approach, proposal);
    const auto autoload = std::ranges::find_if(call.globals, [&](const PlannedGlobal& global) {
      return global.is_autoload && global.script == call.self;
    });
    if (autoload != call.globals.end()) {
      proposal.keys.emplace_back("self", sketch_of_shared(autoload->name));
    } else if (call.self != nullptr) {
      proposal.keys.emplace_back("self", sketcher.object(gdscript::Type::of(*call.self), "self"));
    }
    add_key(proposal, "inputs", sketch_inputs(sketcher, clues, approach.guess, proposal.planned));
    Members globals;
    for (const PlannedGlobal& global : call.globals) {
      globals.emplace_back(global.name, sketcher.global(global));
    }
    if (Members clock = sketch_clock(demands); !clock.empty()) {
      const std::string name(gdscript::kClockGlobal);
      globals.emplace_back(name, sketch_of_members(name, R"({"fields": )", std::move(clock), "}"));
    }
    // With any global, even one with no fields, a call is watched as a method's is.
    if (globals.empty() && sketcher.objects() == 0 && demands.acts_unseen()) {
      globals.emplace_back(gdscript::Type::of(*call.function->owner).text(), Sketch{{}, "{}"});
    }
    add_key(proposal, "globals", std::move(globals));
    if (!sketcher.is_too_large() || approach.depth == 1) {
      return proposal;
    }
  }
}

std::vector<Approach> approaches_to(const PlannedProbe& call, const Demands& demands) {
  using enum Approach::Scenes;
  constexpr std::size_t kMostScenes = 2;
  std::vector<Approach> approaches = {
      {},
      {.is_narrow = true},
      {.makes_contents = false},
      {.is_narrow = true, .uses_files = false, .scenes = kNever, .guess = "String"},
      {.makes_contents = false, .scenes = kForSelf, .guess = "Vector2"}};
  // A call of `_ready` looks up the @onready fields again.
  if (call.self != nullptr &&
      (demands.needs_tree(*call.self) || demands.as_parent(*call.self) != nullptr ||
       call.function->name() == "_ready")) {
    for (std::size_t index = 0; index < std::min(call.self->nodes.size(), kMostScenes); ++index) {
      approaches.push_back({.makes_contents = false, .node = &call.self->nodes[index]});
    }
  }
  return approaches;
}

}  // namespace

std::vector<Proposal> propose(const gdscript::Analysis& analysis, const Clues& clues,
                              const gdscript::Reach& reach) {
  const Demands demands(analysis, reach);
  const PlannedProbe call = plan_of_call(analysis.game(), *reach.functions.front(), demands);
  std::vector<Proposal> proposals;
  std::set<std::string> texts;
  for (const Approach& approach : approaches_to(call, demands)) {
    Proposal proposal = propose_with(analysis, clues, demands, call, approach);
    if (texts.insert(sketch_of_members({}, {}, proposal.keys, {}).text()).second) {
      proposals.push_back(std::move(proposal));
    }
  }
  return proposals;
}

}  // namespace gdparity::commands
