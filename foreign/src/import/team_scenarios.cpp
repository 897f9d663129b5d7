#include <algorithm>

#include "foreign/team_scenarios.hpp"
#include "import/row_names.hpp"

namespace gdparity::foreign {
namespace {

constexpr std::string_view kMappedFields[] = {"vectors", "name",     "seed", "start",
                                              "ticks",   "commands", "hash", "state",
                                              "events",  "tick",     "do",   "event_tick"};

/// A team's name for a scenario may be a sentence.
std::string as_name(std::string text) {
  for (char& letter : text) {
    letter = is_valid_name(std::string{'a', letter}) ? letter : '-';
  }
  return text.erase(0, text.find_first_not_of(".-"));
}

class TeamReader {
 public:
  explicit TeamReader(const ScenarioMapping& mapping)
      : mapping_(mapping), names_(mapping.fields, "--map", kMappedFields) {}

  /// A field that is mapped must be there; any other is looked for under its own name.
  const Node* find(const Node& owner, const std::string& field) const {
    const Node* node = find_member(owner, names_(field));
    if (node == nullptr && names_.maps(field)) {
      owner.fail(fmt::format("there is no \"{}\" here", names_(field)),
                 fmt::format("Correct --map {}=...", field));
    }
    return node;
  }

  AdoptedScenario read(const Node& node, const std::string& default_name) const {
    AdoptedScenario adopted{.scenario = read_inputs(node), .some_events = mapping_.some_events};
    const Node* name = find(node, "name");
    if (name == nullptr) {
      adopted.scenario.name = as_name(default_name);
    } else {
      adopted.scenario.name =
          name->is_text() ? as_name(name->text()) : std::to_string(name->integer());
    }
    if (!is_valid_name(adopted.scenario.name)) {
      node.fail("this scenario's name is empty or too long", "Map another with --map name=PATH.");
    }
    if (const Node* hash = find(node, "hash")) {
      adopted.hash = mapping_.hex_hash ? read_hex(*hash) : hash->value();
    }
    if (const Node* state = find(node, "state")) {
      adopted.state = state->value();
    }
    if (const Node* events = find(node, "events")) {
      adopted.events = read_events(*events);
    }
    if (!adopted.hash && !adopted.state &&
        (!adopted.events || (adopted.events->empty() && adopted.some_events))) {
      node.fail("this scenario expects nothing, so it could never fail",
                "Say where its results are, with --map hash=PATH, events=PATH or state=PATH.");
    }
    return adopted;
  }

 private:
  static Value read_hex(const Node& node) {
    const std::string text = lower_case(node.text());
    const auto bits = parse_integer<std::uint64_t>(text.substr(text.starts_with("0x") ? 2 : 0), 16);
    if (!bits) {
      node.fail("this is no hexadecimal number of up to 64 bits", "Leave out --hex-hash.");
    }
    return *bits;
  }

  std::int64_t our_tick(const Node& node, std::int64_t theirs) const {
    const std::int64_t first = mapping_.first_tick.value_or(1);
    if (theirs < first || theirs - first >= kMaxTicks) {
      node.fail(fmt::format("tick {} is outside the run, which starts at tick {}", theirs, first),
                "If these files count from 0, give --first-tick 0.");
    }
    return theirs - first + 1;
  }

  void read_commands(const Node& list, Scenario& scenario) const {
    std::int64_t position = 0;
    for (const Node& node : list.is_object() ? list.members() : list.elements()) {
      ++position;
      if (list.is_object() || node.is_array()) {
        const std::int64_t tick =
            list.is_object() ? our_tick(node, parse_integer<std::int64_t>(node.key()).value_or(-1))
                             : position;
        for (const Node& command : node.elements()) {
          scenario.commands.push_back({tick, command.value()});
        }
        scenario.ticks = std::max(scenario.ticks, tick);
        continue;
      }
      const Node* tick = find(node, "tick");
      if (tick == nullptr) {
        node.fail("this command has no tick", "Say where it is, with --map tick=PATH.");
      }
      const Node* command = find(node, "do");
      scenario.commands.push_back({our_tick(*tick, tick->integer(-kMaxTicks, INT64_MAX / 2)),
                                   (command != nullptr ? *command : node).value()});
      scenario.ticks = std::max(scenario.ticks, scenario.commands.back().tick);
    }
  }

  Scenario read_inputs(const Node& node) const {
    Scenario scenario{.seed = 0, .place = node.place()};
    if (const Node* seed = find(node, "seed")) {
      scenario.seed = seed->integer();
    }
    if (const Node* start = find(node, "start")) {
      scenario.start = start->value();
    }
    if (const Node* commands = find(node, "commands")) {
      read_commands(*commands, scenario);
    }
    if (const Node* ticks = find(node, "ticks")) {
      scenario.ticks = ticks->integer(std::max<std::int64_t>(scenario.ticks, 1), kMaxTicks);
    } else if (scenario.ticks == 0) {
      node.fail("this scenario has neither commands nor a length",
                "Say where they are, with --map commands=PATH or ticks=PATH.");
    }
    return scenario;
  }

  std::vector<ExpectedEvent> read_events(const Node& list) const {
    std::vector<ExpectedEvent> events;
    for (const Node& node : list.elements()) {
      ExpectedEvent& expected = events.emplace_back(ExpectedEvent{node.value()});
      if (const Node* tick = find(node, "event_tick")) {
        expected.tick = our_tick(*tick, tick->integer(-kMaxTicks, INT64_MAX / 2));
        std::erase_if(expected.event.as_dictionary(),
                      [&](const auto& entry) { return entry.first == Value(tick->key()); });
      }
    }
    return events;
  }

  const ScenarioMapping& mapping_;
  FieldNames names_;
};

}  // namespace

std::vector<AdoptedScenario> read_team_scenarios(const fs::path& file,
                                                 const ScenarioMapping& mapping) {
  const TeamReader reader(mapping);
  const Node root = Node::read(file);
  const Node* list = root.is_array() ? &root : reader.find(root, "vectors");
  if (list == nullptr) {
    return {reader.read(root, file.stem().string())};
  }
  std::vector<AdoptedScenario> all;
  for (const Node& node : list->elements()) {
    all.push_back(reader.read(node, fmt::format("{}-{}", file.stem().string(), all.size() + 1)));
  }
  return all;
}

}  // namespace gdparity::foreign
