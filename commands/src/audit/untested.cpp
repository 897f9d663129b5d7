#include <algorithm>

#include "audit/audits.hpp"
#include "formats/path.hpp"
#include "formats/value_text.hpp"
#include "inputs/generate.hpp"
#include "inputs/scenario_source.hpp"

namespace gdparity::commands {
namespace {

/// How much random play looks for events that the scenarios lack.
constexpr std::int64_t kRandomTicks = 3000;
constexpr std::string_view kKindKeys[] = {"type", "kind", "event", "name"};

using Choices = std::set<std::string>;

std::string choice(const std::string& path, const Value& value) {
  const std::string text = describe(value.is_text() ? Value(value.as_text()) : value, 80);
  return path.empty() ? text : path + " = " + text;
}

void add_choices(const Value& value, const std::string& path, Choices& choices) {
  if (value.is_dictionary()) {
    for (const auto& [key, part] : value.as_dictionary()) {
      add_choices(part, join_path(path, path_step(key)), choices);
    }
  } else if (value.is_array()) {
    for (const Value& part : value.as_array()) {
      add_choices(part, join_path(path, "*"), choices);
    }
  } else {
    choices.insert(choice(path, value));
  }
}

/// Every value that the domain names in a "one_of".
void add_choices(const Domain& domain, const std::string& path, Choices& choices) {
  using Kind = Domain::Kind;
  if (domain.kind == Kind::kOneOf) {
    for (const Value& value : domain.values) {
      add_choices(value, path, choices);
    }
  }
  for (std::size_t index = 0; index < domain.parts.size(); ++index) {
    if (domain.kind == Kind::kAnyOf) {
      add_choices(domain.parts[index], path, choices);
    } else if (domain.kind == Kind::kRecord) {
      add_choices(domain.parts[index], join_path(path, path_step(domain.names[index])), choices);
    } else if (domain.kind != Kind::kMap && domain.engine == nullptr) {
      add_choices(domain.parts[index], join_path(path, "*"), choices);
    }
  }
}

Choices events_of_random_play(const AuditedSimulation& audited,
                              const std::vector<const Subject*>& subjects) {
  const inputs::ScenarioSource source(audited.simulation, subjects,
                                      inputs::seed_of_name(audited.simulation.name));
  Choices events;
  for (std::int64_t number = 0, ticks = 0; ticks < kRandomTicks; ++number) {
    const Scenario scenario = source.at(number);
    ticks += scenario.ticks;
    play_back(audited.session, audited.simulation, scenario,
              [&](std::int64_t /*tick*/, Answer& answer) {
                for (const Value& event : answer.events.value_or(Array{})) {
                  events.insert(kind_of_event(event));
                }
              });
  }
  return events;
}

/// Whether the statement or declaration that holds the node has "event" in a name.
bool is_about_events(const gdscript::Node& node) {
  const gdscript::Node* statement = &node;
  while (statement->parent->kind != gdscript::Kind::kBlock &&
         statement->parent->kind != gdscript::Kind::kClass) {
    statement = statement->parent;
  }
  bool is_named = false;
  gdscript::walk(*statement, [&](const gdscript::Node& part) {
    is_named = is_named || (part.kind != gdscript::Kind::kString && part.begin < node.begin &&
                            lower_case(std::string(part.name)).find("event") != std::string::npos);
  });
  return is_named;
}

/// Literals such as `events.append({"type": "hit"})`, for events that random play misses too.
void add_spelled_events(const gdscript::Script& script, Choices& events) {
  gdscript::walk(script.root(), [&](const gdscript::Node& node) {
    if (node.kind != gdscript::Kind::kDictionary || node.children.empty() ||
        node[0].kind != gdscript::Kind::kString || node[1].kind != gdscript::Kind::kString) {
      return;
    }
    const std::string key = gdscript::string_value(node[0]);
    if (std::ranges::count(kKindKeys, key) > 0 && is_about_events(node)) {
      events.insert(choice(key, gdscript::string_value(node[1])));
    }
  });
}

void report(const AuditedSimulation& audited, const Choices& all, const Choices& covered,
            std::string_view lack, const std::string& cure, Check& check) {
  std::vector<std::string> missing;
  for (const std::string& each : all) {
    if (each.empty()) {
      continue;
    }
    if (covered.contains(each)) {
      check.pass();
    } else {
      check.skip("no scenario reaches them; see the gaps");
      missing.push_back(each);
    }
  }
  if (!missing.empty()) {
    check.add(Finding::Level::kGap, audited.simulation.name,
              fmt::format("no scenario {}: {}", lack, listed(missing)), cure);
  }
}

}  // namespace

std::string kind_of_event(const Value& event) {
  for (const std::string_view key : kKindKeys) {
    if (const Value* kind = event.is_dictionary() ? event.find(key) : nullptr) {
      return choice(std::string(key), *kind);
    }
  }
  const bool is_list = event.is_array() && !event.as_array().empty();
  const Value& head = is_list ? event.as_array().front() : event;
  return head.is_text() ? choice("", head.as_text().substr(0, head.as_text().find_first_of(" :")))
                        : "";
}

void audit_coverage(const AuditedSimulation& audited, const std::vector<const Subject*>& subjects,
                    const Coverage& coverage, const std::vector<const gdscript::Script*>& scripts,
                    Check& check) {
  Choices declared;
  Choices sent;
  if (const std::optional<Domain>& commands = audited.simulation.domain.commands) {
    add_choices(*commands, "", declared);
  } else {
    check.skip(R"(it declares no "commands" to hold the scenarios against)");
  }
  for (const Scenario& scenario : audited.scenarios) {
    for (const ScheduledCommand& command : scenario.commands) {
      add_choices(command.command, "", sent);
    }
  }
  report(audited, declared, sent, "sends a command with", "Add a scenario that sends each.", check);

  Choices events = events_of_random_play(audited, subjects);
  events.insert(coverage.events.begin(), coverage.events.end());
  for (const gdscript::Script* script : scripts) {
    add_spelled_events(*script, events);
  }
  report(audited, events, coverage.events, "raises the events",
         "Add a scenario in which each happens.", check);

  Choices fields;
  Choices changed;
  for (const SnapshotField& field : coverage.fields.leaves()) {
    fields.insert(field.path);
    if (field.values.size() > 1 || field.comes_and_goes) {
      changed.insert(field.path);
    }
  }
  report(audited, fields, changed, "changes the fields",
         "Add a scenario that changes each: until then a port passes with a constant there.",
         check);
}

}  // namespace gdparity::commands
