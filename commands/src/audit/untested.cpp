#include "audit/audits.hpp"
#include "formats/path.hpp"
#include "formats/value_text.hpp"

namespace gdparity::commands {
namespace {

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

void report(const AuditedSimulation& audited, const Choices& all, const Choices& covered,
            std::string_view lack, const std::string& cure, Check& check) {
  std::vector<std::string> missing;
  for (const std::string& each : all) {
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

void audit_untested(const AuditedSimulation& audited, const SnapshotFields& snapshots,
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

  Choices fields;
  Choices changed;
  for (const SnapshotField& field : snapshots.leaves()) {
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
