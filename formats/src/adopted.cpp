#include "formats/adopted.hpp"

#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {

AdoptedScenario read_adopted(const fs::path& file) {
  const Node root = Node::read_versioned(file);
  root.allow_only(
      {"gdparity", "simulation", "scenarios", "hash", "state", "events", "some_events"});
  AdoptedScenario adopted{root.at("simulation").text(),
                          read_scenario(root.at("scenarios").elements().at(0))};
  adopted.hash = root.optional_value("hash");
  adopted.state = root.optional_value("state");
  adopted.some_events = root.flag_or("some_events", false);
  if (const Node* events = root.find("events")) {
    adopted.events.emplace();
    for (const Node& node : events->elements()) {
      adopted.events->push_back({node.at("event").value(), node.optional_integer("tick")});
    }
  }
  return adopted;
}

std::string adopted_text(const AdoptedScenario& adopted) {
  // A file of one scenario, with more keys.
  std::string text = scenarios_text({adopted.scenario});
  text.erase(text.rfind('}'));
  write_json_string(text.append(",\"simulation\":"), adopted.simulation);
  if (adopted.hash) {
    write_json_member(text, "hash", *adopted.hash);
  }
  if (adopted.state) {
    write_json_member(text, "state", *adopted.state);
  }
  if (adopted.events) {
    write_json_member(text, "some_events", adopted.some_events);
    text += ",\"events\":[";
    for (const ExpectedEvent& expected : *adopted.events) {
      write_json(
          text.append(&expected == adopted.events->data() ? "\n  " : ",\n  ").append("{\"event\":"),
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
