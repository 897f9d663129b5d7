#include "formats/adopted.hpp"

#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {

AdoptedScenario read_adopted(const fs::path& file) {
  const Node root = Node::read_versioned(file);
  root.allow_only(
      {"gdparity", "simulation", "scenarios", "hash", "state", "events", "some_events"});
  AdoptedScenario vector{root.at("simulation").text(),
                         read_scenario(root.at("scenarios").elements().at(0))};
  vector.hash = root.optional_value("hash");
  vector.state = root.optional_value("state");
  vector.some_events = root.flag_or("some_events", false);
  if (const Node* events = root.find("events")) {
    vector.events.emplace();
    for (const Node& node : events->elements()) {
      vector.events->push_back({node.at("event").value(), node.optional_integer("tick")});
    }
  }
  return vector;
}

std::string adopted_text(const AdoptedScenario& vector) {
  // A file of one scenario, with more keys.
  std::string text = scenarios_text({vector.scenario});
  text.erase(text.rfind('}'));
  write_json_string(text.append(",\"simulation\":"), vector.simulation);
  if (vector.hash) {
    write_json_member(text, "hash", *vector.hash);
  }
  if (vector.state) {
    write_json_member(text, "state", *vector.state);
  }
  if (vector.events) {
    write_json_member(text, "some_events", vector.some_events);
    text += ",\"events\":[";
    for (const ExpectedEvent& expected : *vector.events) {
      write_json(
          text.append(&expected == vector.events->data() ? "\n  " : ",\n  ").append("{\"event\":"),
          expected.event);
      if (expected.tick) {
        write_json_member(text, "tick", *expected.tick);
      }
      text += '}';
    }
    text += "\n]";
  }
  return text + "}\n";
}

}  // namespace gdparity::inline formats
