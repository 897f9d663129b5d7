#include "declarations.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/sha256.hpp"
#include "formats/c_library.hpp"
#include "formats/captured.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

constexpr std::int64_t kDefaultCases = 500;
constexpr std::int64_t kMaxCases = 1'000'000'000;
constexpr std::size_t kMaxSubjects = 200'000;

/// The digest of these keys' values, whatever their order, layout and comments.
std::string digest_of(const Node& node, std::initializer_list<std::string_view> keys,
                      std::string text = {}) {
  for (const std::string_view key : keys) {
    if (const Node* value = node.find(key)) {
      write_json_member(text, key, value->value());
    }
  }
  return short_digest(text);
}

Rules read_rules(const Node& node, const Inherited& scope) {
  Rules rules{.numbers_by_value = node.flag_or("numbers_by_value", false),
              .ignore_order = node.flag_or("ignore_order", false),
              .ignore_fields = scope.ignore_fields};
  append(rules.ignore_fields, node.texts("ignore_fields"));
  return rules;
}

Subject start_subject(const Node& node, std::size_t game, const Inherited& scope = {}) {
  const std::string name = read_name(node.at("name"));
  return {.name = name,
          .stage = node.text_or("stage", name.substr(0, name.find('.'))),
          .game = game,
          .rules = read_rules(node, scope),
          .place = node.place()};
}

std::string read_script(const Node& node, bool with_function) {
  const std::string& text = node.text();
  const bool has_function = text.find(':', sizeof "res:") != std::string::npos;
  if (!text.starts_with("res://") || has_function != with_function) {
    node.fail(
        fmt::format("\"{}\" names no {}", text, with_function ? "function" : "script"),
        fmt::format("Write it like \"res://rules/combat.gd{}\".", with_function ? ":damage" : ""));
  }
  return text;
}

void read_examples(const Node& owner, Probe& probe) {
  for (const Node& node : owner.list("examples")) {
    const Node& options = node.is_object() ? node : kEmptyObject;
    options.allow_only({"in", "state", "seed"});
    const Node& in = node.is_object() ? node.at("in") : node;
    if (in.elements().size() != probe.inputs.size()) {
      in.fail(fmt::format("this example has {} values, but the probe has {} inputs",
                          in.elements().size(), probe.inputs.size()),
              "Give one value for each input, in their order.");
    }
    probe.examples.push_back({in.value().as_array(), options.optional_integer("seed")});
    for (const Node& object : options.entries("state")) {
      if (object.key() != "self" && std::ranges::count(probe.state.names, object.key()) == 0) {
        object.fail(fmt::format("the probe has no global \"{}\"", object.key()),
                    R"(Add it to "globals", or take it out of this example.)");
      }
      probe.examples.back().state.emplace_back(object.key(), object.value());
    }
  }
}

/// Adds them to the examples, and returns their digest.
std::string add_captured(const fs::path& file, Probe& probe) {
  Captured captured = read_captured(file);
  std::string digest = short_digest(captured_text(captured));
  const auto is_declared = [&](const auto& object) {
    const std::string& name = object.first.as_text();
    return name == "self" || std::ranges::count(probe.state.names, name) > 0;
  };
  for (ChosenCase& chosen : captured.cases) {
    if (chosen.in.size() != probe.inputs.size() ||
        !std::ranges::all_of(chosen.state, is_declared)) {
      throw Error({file.string(), captured.lines[probe.captured]},
                  "this call has other inputs or globals than its probe now has",
                  "Delete the file, and capture again.");
    }
    probe.examples.push_back(std::move(chosen));
    ++probe.captured;
  }
  return digest;
}

bool is_always_object(const Domain& domain) {
  return domain.kind == Domain::Kind::kObject || domain.kind == Domain::Kind::kSameAs ||
         (domain.kind == Domain::Kind::kAnyOf &&
          std::ranges::all_of(domain.parts, is_always_object));
}

Domain read_state_domain(const Node& probe, DomainReader& reader) {
  Domain state{.kind = Domain::Kind::kRecord};
  if (const Node* self = probe.find("self")) {
    if (probe.find("call") == nullptr) {
      self->fail("an expression has no self", R"(Make the object one of its "inputs".)");
    }
    state.names.emplace_back("self");
    state.parts.push_back(reader.read_object(*self));
    if (!is_always_object(state.parts.back())) {
      self->fail("self cannot be null", R"(Leave "or_null" out.)");
    }
  }
  for (const Node& node : probe.entries("globals")) {
    Domain global = reader.read_object(node);
    if (global.kind != Domain::Kind::kObject || node.key() == "self" || node.key() == "out") {
      node.fail(fmt::format("\"{}\" is no global", node.key()),
                R"(Name an autoload, or a class with static variables: "Stats": {"fields": {}}.)");
    }
    global.source.global = node.key();
    state.names.push_back(node.key());
    state.parts.push_back(std::move(global));
  }
  return state;
}

/// Gives each "same_as" an argument's index in place of its name, and checks where it leads.
void resolve_shared(Domain& domain, const Probe& probe, const Node& node) {
  for (Domain& part : domain.parts) {
    resolve_shared(part, probe, node);
  }
  if (domain.kind != Domain::Kind::kSameAs) {
    return;
  }
  const std::string first = domain.path.substr(0, domain.path.find('.'));
  bool is_known = first == "self" || std::ranges::count(probe.state.names, first) > 0;
  for (std::size_t index = 0; index < probe.inputs.size() && !is_known; ++index) {
    is_known = first == probe.input_names[index] || first == std::to_string(index);
    if (is_known) {
      domain.path.replace(0, first.size(), std::to_string(index));
    }
  }
  if (!is_known) {
    node.fail(fmt::format("\"same_as\" names \"{}\", which this probe does not have", first),
              "Start its path with self, a global's name or an input's name.");
  }
}

std::string read_c_function(const Node& node) {
  const auto names = list_of<std::string_view>(kCLibraryFunctions, &CLibraryFunction::name);
  if (std::ranges::count(names, node.text()) == 0) {
    node.fail(fmt::format("\"{}\" is no function of the C library that we know", node.text()),
              fmt::format("Choose from: {}.", separated(names, ", ")));
  }
  return node.text();
}

ScenarioDomain read_scenario_domain(const Node& node, DomainReader& reader, ScenarioDomain domain) {
  if (const Node* start = node.find("start")) {
    domain.start = reader.read(*start);
  }
  if (const Node* commands = node.find("commands")) {
    domain.commands = reader.read(*commands);
  }
  if (const Node* rate = node.find("rate")) {
    domain.rate = rate->number();
    rate->require(domain.rate > 0 && domain.rate <= 1, "a share of the ticks, above 0 and up to 1");
  }
  domain.ticks = node.integer_or("ticks", domain.ticks, 1, kMaxTicks);
  return domain;
}

void add_scenario(Project& project, const std::string& name, const std::string& stage,
                  const std::string& digest, const Place& place, DeclaredScenario declared) {
  if (!is_valid_name(name)) {
    throw Error(place, fmt::format("\"{}\" is too long for a name", name), "Shorten it.");
  }
  if (project.subjects.size() >= kMaxSubjects) {
    throw Error(place, fmt::format("the project has more than {} scenarios", counted(kMaxSubjects)),
                "Each is a file: use fewer and longer ones, and `gdparity fuzz` for the rest.");
  }
  const Simulation& simulation = project.simulations[declared.simulation];
  const std::string process = simulation.process ? fmt::format(" {}", *simulation.process) : "";
  const std::string declaration =
      short_digest(fmt::format("{} {} {}{}{}{}", simulation.name, simulation.adapter, digest,
                               simulation.rules.numbers_by_value ? " by value" : "",
                               simulation.rules.ignore_order ? " in any order" : "", process));
  project.subjects.push_back({name, stage.empty() ? simulation.stage : stage, simulation.game,
                              simulation.rules, declaration, place, std::move(declared)});
}

/// A file is read once, even if it is named beside its folder.
void add_scenarios(Project& project, const std::vector<fs::path>& paths) {
  const std::set<fs::path> named(paths.begin(), paths.end());
  for (const fs::path& path : paths) {
    for (const fs::path& file : files_below(path)) {
      if (file != path && named.contains(file)) {
        continue;
      }
      if (file != path && !has_json_name(file)) {
        project.unread_files.push_back({file, project.simulations.back().stage, kNoJsonName});
        continue;
      }
      for (const Scenario& scenario : read_scenarios(file)) {
        add_scenario(project, scenario.name, scenario.stage, scenario_digest(scenario),
                     scenario.place, {project.simulations.size() - 1, scenario});
      }
    }
  }
}

void add_generated(Project& project, const Node& simulation, const Node& node,
                   DomainReader reader) {
  node.allow_only({"name", "stage", "note", "count", "ticks", "start", "commands", "rate"});
  const auto domain = std::make_shared<const ScenarioDomain>(
      read_scenario_domain(node, reader, project.simulations.back().domain));
  const std::initializer_list<std::string_view> keys = {"ticks", "start", "commands", "rate"};
  const std::string digest =
      digest_of(node, keys, digest_of(simulation, keys, reader.definitions()));
  const std::string name = read_name(node.at("name"));
  for (std::int64_t number = 1; number <= node.at("count").integer(1, 100'000); ++number) {
    add_scenario(project, fmt::format("{}-{:03}", name, number), node.text_or("stage", ""), digest,
                 node.place(), {project.simulations.size() - 1, domain});
  }
}

}  // namespace

fs::path read_path(const Node& node, const fs::path& folder) {
  std::string text = node.text();
  std::ranges::replace(text, '\\', '/');
  const fs::path path = (folder / text).lexically_normal();
  return path.empty() ? "." : (path.has_filename() ? path : path.parent_path());
}

void add_probe(Project& project, std::size_t game, const Node& node, const Inherited& scope) {
  node.allow_only({"name", "stage", "note", "call", "expression", "inputs", "cases", "examples",
                   "rests_on", "numbers_by_value", "ignore_order", "self", "globals",
                   "ignore_fields"});
  Subject subject = start_subject(node, game, scope);
  DomainReader reader(scope.domains);
  Probe probe{.expression = node.text_or("expression", "")};
  if ((node.find("call") == nullptr) == probe.expression.empty()) {
    node.fail(fmt::format("\"{}\" needs exactly one of \"call\" and \"expression\"", subject.name),
              R"(Write "call": "res://file.gd:function", or "expression": "a + b".)");
  }
  if (const Node* call = node.find("call")) {
    probe.call = read_script(*call, true);
  }
  probe.input_names = list_of<std::string>(node.entries("inputs"), &Node::key);
  probe.inputs = reader.read_each(node.entries("inputs"));
  probe.state = read_state_domain(node, reader);
  resolve_shared(probe.state, probe, node);
  for (Domain& input : probe.inputs) {
    resolve_shared(input, probe, node);
  }
  read_examples(node, probe);
  std::string found_digest;
  if (const fs::path file = found_cases_file(project.games[game], subject.name); fs::exists(file)) {
    const Node found = Node::read_versioned(file);
    found.allow_only({"gdparity", "examples"});
    read_examples(found, probe);
    found_digest = digest_of(found, {"examples"});
  }
  const fs::path captured = captured_file(project.games[game], subject.name);
  found_digest += fs::exists(captured) ? add_captured(captured, probe) : "";
  probe.cases = node.integer_or("cases", kDefaultCases, 0, kMaxCases);
  probe.rests_on = list_of<std::string>(node.list("rests_on"), read_c_function);
  subject.declaration = digest_of(node,
                                  {"call", "expression", "inputs", "cases", "examples", "rests_on",
                                   "numbers_by_value", "ignore_order", "self", "globals"},
                                  found_digest + reader.definitions());
  subject.what = std::move(probe);
  project.subjects.push_back(std::move(subject));
}

void add_constants(Project& project, std::size_t game, const Node& node) {
  node.allow_only({"name", "stage", "note", "script", "numbers_by_value", "ignore_order"});
  Subject subject = start_subject(node, game);
  subject.declaration = digest_of(node, {"script", "numbers_by_value", "ignore_order"});
  subject.what = ConstantTable{read_script(node.at("script"), false)};
  project.subjects.push_back(std::move(subject));
}

void add_simulation(Project& project, std::size_t game, const Node& node, const fs::path& folder,
                    const Inherited& scope) {
  node.allow_only({"name", "stage", "note", "adapter", "scenarios", "start", "commands", "ticks",
                   "rate", "generate", "process", "numbers_by_value", "ignore_order",
                   "ignore_fields"});
  DomainReader reader(scope.domains);
  const std::string name = read_name(node.at("name"));
  // A simulation that only has adopted scenarios never runs in Godot.
  const bool is_recorded = node.find("adapter") != nullptr || !node.list("scenarios").empty() ||
                           !node.list("generate").empty();
  project.simulations.push_back(
      {name, node.text_or("stage", name), is_recorded ? read_script(node.at("adapter"), false) : "",
       game, read_rules(node, scope), read_scenario_domain(node, reader, {}), node.place()});
  if (const Node* process = node.find("process")) {
    project.simulations.back().process = process->flag();
  }
  std::vector<fs::path> paths;
  for (const Node& entry : node.list("scenarios")) {
    const fs::path path = read_path(entry, folder);
    if (!fs::exists(path)) {
      entry.fail(fmt::format("{} does not exist", path.string()),
                 "Name a file or folder of scenarios, starting from this file's folder.");
    }
    paths.push_back(path);
  }
  add_scenarios(project, paths);
  for (const Node& entry : node.list("generate")) {
    add_generated(project, node, entry, reader);
  }
  if (const fs::path found = found_scenarios_folder(project.games[game], name); fs::exists(found)) {
    add_scenarios(project, {found});
  }
}

}  // namespace gdparity::inline formats
