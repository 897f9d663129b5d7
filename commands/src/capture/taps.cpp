#include "capture/taps.hpp"

namespace gdparity::commands {
const std::map<std::string, std::string_view>& capture_files();
}

namespace gdparity::commands::capturing {
namespace {

constexpr std::string_view kCaptureTaps = R"(preload("res://.gdparity/capture/taps.gd"))";

void add_declared(const Domain& domain, const std::string& slot,
                  std::map<std::string, std::set<std::string>>& declared) {
  const bool is_object = domain.kind == Domain::Kind::kObject;
  for (std::size_t index = 0; index < domain.parts.size(); ++index) {
    if (is_object) {
      declared[slot].insert(domain.names[index]);
    }
    add_declared(domain.parts[index], is_object ? slot + '.' + domain.names[index] : slot,
                 declared);
  }
}

/// A hook there must name nothing of its function, or the lambda would capture it.
bool is_in_lambda(const gdscript::Node* node) {
  return node->parent != nullptr &&
         (node->parent->kind == gdscript::Kind::kLambda || is_in_lambda(node->parent));
}

Array texts_as_values(const std::set<std::string>& texts) { return {texts.begin(), texts.end()}; }

}  // namespace

const gdscript::Function* tapped_function(const Subject& subject, const gdscript::Game& scripts) {
  const Probe* probe = subject.probe();
  const gdscript::Function* function =
      probe == nullptr || probe->call.empty() ? nullptr : scripts.find_function(probe->call);
  if (function == nullptr || function->node->body() == nullptr ||
      probe->call.starts_with(fmt::format("res://{}/", kAdaptersFolder)) ||
      (!function->is_static() && function->owner->find("tear_down") != nullptr)) {
    return nullptr;
  }
  const auto is_single = [](const gdscript::Node* each) { return !each->has(gdscript::kVariadic); };
  const auto parameters = std::ranges::count_if(function->node->parameters(), is_single);
  return std::ssize(probe->inputs) <= parameters ? function : nullptr;
}

CaptureTaps::CaptureTaps(const runner::GameCopy& copy, const std::vector<Subject>& subjects,
                         std::size_t first_proposed)
    : copy_(copy), analysis_(copy.analysis()), marks_(copy.marks()) {
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    const gdscript::Function* function = tapped_function(subjects[index], copy.scripts());
    if (function != nullptr && marks_.find(*function) != nullptr) {
      add_probe(*function, *subjects[index].probe(), index < first_proposed);
    }
  }
  for (auto& [index, tap] : taps_) {
    add_callees(tap);
    add_values(tap);
  }
}

void CaptureTaps::add_probe(const gdscript::Function& function, const Probe& probe, bool is_probe) {
  Tap& tap = taps_.try_emplace(function.index, Tap{&function, is_probe}).first->second;
  tap.is_null.resize(std::max(tap.is_null.size(), probe.inputs.size()), true);
  for (std::size_t index = 0; index < probe.inputs.size(); ++index) {
    const std::string_view name = function.node->parameters()[index]->name;
    tap.is_null[index] = tap.is_null[index] && probe.inputs[index].values == Array{Value()} &&
                         !has_name(*function.node, name);
    add_declared(probe.inputs[index], std::to_string(index), tap.declared);
  }
  for (std::size_t index = 0; index < probe.state.names.size(); ++index) {
    add_declared(probe.state.parts[index], probe.state.names[index], tap.declared);
    tap.globals.insert(probe.state.names[index]);
  }
  tap.globals.erase("self");
}

void CaptureTaps::add_callees(Tap& tap) {
  tap.reach = analysis_.reach(*tap.function, gdscript::Follow::kCalls);
  for (const gdscript::Function* callee : tap.reach.functions) {
    const gdscript::MarkedFunction* marked = marks_.find(*callee);
    if (marked == nullptr) {
      continue;
    }
    Array& callers = callers_[callee->index];
    const auto own = taps_.find(callee->index);
    const bool needs_caller =
        callee == tap.function
            ? has_node(*callee->node,
                       [](const auto& node) { return node.kind == gdscript::Kind::kLambda; })
            : own == taps_.end() || !own->second.is_probe;
    if (needs_caller && marked->count > 1) {
      callers.emplace_back(tap.function->index);
      tap.is_noted = true;
    }
  }
}

std::string CaptureTaps::hook(const gdscript::Mark& mark, std::uint32_t number) const {
  const std::size_t index = mark.function->index;
  const auto tap = taps_.find(index);
  if (tap == taps_.end() || is_in_lambda(mark.node)) {
    return callers_.contains(index) ? fmt::format("{}.reach({}, {})", kCaptureTaps, number, index)
                                    : "";
  }
  return fmt::format("{}.{}({}, {}, {})", kCaptureTaps,
                     number == marks_.find(*mark.function)->first ? "enter" : "reach", number,
                     index, tap->second.values);
}

fs::path CaptureTaps::write_copy() const {
  const gdscript::Marks marks(
      copy_.scripts(),
      [this](const gdscript::Mark& mark, std::uint32_t number) { return hook(mark, number); });
  const auto save_values = [this](const gdscript::Script& script, gdscript::Edits& edits) {
    for (const auto& [index, tap] : taps_) {
      if (tap.function->owner->script == &script) {
        edits.put_first(*tap.function->node->body(), tap.saving);
      }
    }
  };
  gdscript::Texts files{{std::string(gdscript::kMarksScript), marks.runtime()}};
  for (const auto& [name, text] : runner::godot_driver_files()) {
    files["res://.gdparity/driver/" + name] = text;
  }
  for (const auto& [name, text] : capture_files()) {
    files["res://.gdparity/capture/" + name] = text;
  }
  return copy_.rewritten_with({marks.mark_pass(), save_values}, std::move(files));
}

Value CaptureTaps::plan_of(const Tap& tap) const {
  using enum gdscript::Effect;
  std::set<std::string> names;
  std::set<std::string> properties;
  bool draws = false;
  for (const gdscript::Fact* fact : tap.reach.facts) {
    draws = draws || (fact->effect == kDraws && !fact->name.starts_with("RandomNumberGenerator."));
    if (fact->effect == kReadsProperty || fact->effect == kWritesProperty) {
      properties.insert(fact->name.substr(fact->name.starts_with("global_") ? 7 : 0));
    }
  }
  // Unlike the reach's own facts, these have the fields that are guessed by their names.
  for (const gdscript::Function* function : tap.reach.functions) {
    for (const gdscript::Fact& fact : analysis_.facts(*function)) {
      if (fact.field != nullptr) {
        names.insert(fact.name);
      }
    }
  }
  Dictionary declared;
  for (const auto& [slot, fields] : tap.declared) {
    declared.emplace_back(slot, texts_as_values(fields));
    names.insert(fields.begin(), fields.end());
  }
  Dictionary named;
  for (const std::string& name : names) {
    named.emplace_back(name, true);
  }
  Array autoloads;
  Array statics;
  for (const std::string& global : tap.globals) {
    (analysis_.game().find_autoload(global) != nullptr ? autoloads : statics).emplace_back(global);
  }
  return Dictionary{{"id", tap.function->id()}, {"inputs", tap.is_null.size()},
                    {"autoloads", autoloads},   {"statics", statics},
                    {"names", named},           {"properties", texts_as_values(properties)},
                    {"declared", declared},     {"saved", tap.saved},
                    {"draws", draws},           {"noted", tap.first_noted}};
}

Dictionary CaptureTaps::plan() const {
  Dictionary taps;
  Array entries;
  for (const auto& [index, tap] : taps_) {
    taps.emplace_back(index, plan_of(tap));
    entries.emplace_back(marks_.find(*tap.function)->first);
  }
  return {{"taps", taps},
          {"entries", entries},
          {"noted", noted_},
          {"callers", Dictionary(callers_.begin(), callers_.end())}};
}

}  // namespace gdparity::commands::capturing
