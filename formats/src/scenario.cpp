#include "formats/scenario.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/sha256.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

ScheduledCommand read_command(const Node& node, const Scenario& scenario) {
  node.allow_only({"tick", "do", "until", "every"});
  ScheduledCommand command{node.at("tick").integer(1, kMaxTicks), node.at("do").value()};
  command.until = node.integer_or("until", command.tick, command.tick, kMaxTicks);
  command.every = node.integer_or("every", 1, 1, kMaxTicks);
  if (node.has("every") && !node.has("until")) {
    command.until = std::max(command.tick, scenario.ticks);
  }
  if (command.until > scenario.ticks) {
    node.fail(fmt::format("a command at tick {} is past the end of \"{}\", which has {} ticks",
                          command.until, scenario.name, scenario.ticks),
              R"(Raise "ticks", or move the command.)");
  }
  return command;
}

void write_names(std::string& out, const Scenario& scenario, bool is_first) {
  out += is_first ? "" : ",";
  write_json_string(out.append("\n  {\"name\":"), scenario.name);
  if (!scenario.stage.empty()) {
    write_json_string(out.append(",\"stage\":"), scenario.stage);
  }
  if (!scenario.note.empty()) {
    write_json_string(out.append(",\"note\":"), scenario.note);
  }
}

void write_settings(std::string& out, const Scenario& scenario) {
  if (scenario.seed) {
    write_json_member(out, "seed", *scenario.seed);
  }
  if (scenario.ticks > 0) {
    write_json_member(out, "ticks", scenario.ticks);
  }
  write_json_member(out, "start", scenario.start);
  out += ",\"commands\":[";
}

void write_command(std::string& out, const ScheduledCommand& command, bool is_first) {
  out += is_first ? "" : ",";
  write_json(out.append("\n    {\"tick\":"), command.tick);
  if (command.until != command.tick) {
    write_json_member(out, "until", command.until);
    write_json_member(out, "every", command.every);
  }
  write_json_member(out, "do", command.command);
  out += '}';
}

void write_run(std::string& out, const Scenario& scenario) {
  write_settings(out, scenario);
  for (const ScheduledCommand& command : scenario.commands) {
    write_command(out, command, &command == scenario.commands.data());
  }
  out += ']';
}

std::string scenario_file_start() {
  return fmt::format(R"({{"gdparity":{},"scenarios":[)", kFormatVersion);
}

/// Windows takes these for devices, whatever follows a dot, and git cannot check them out there.
bool is_device_name(std::string_view name) {
  const std::string stem = lower_case(name.substr(0, name.find('.')));
  const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                       stem[3] >= '1' && stem[3] <= '9';
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

bool is_valid_name(std::string_view name) {
  const auto is_safe = [](unsigned char character) {
    return character >= 0x80 || std::isalnum(character) != 0 || character == '_' ||
           character == '-' || character == '.';
  };
  return !name.empty() && name.size() <= 150 && name.front() != '.' && name.front() != '-' &&
         std::ranges::all_of(name, is_safe) && !is_device_name(name);
}

std::string read_name(const Node& node) {
  if (!is_valid_name(node.text())) {
    node.fail(to_json(node.text()) + " cannot be a name",
              "Names become file names: use up to 150 letters, digits, `_`, `-` and `.`, and "
              "start with neither `.`, `-` nor a device of Windows such as `aux.`.");
  }
  return node.text();
}

Scenario read_scenario(const Node& node) {
  node.allow_only({"name", "stage", "note", "seed", "start", "ticks", "commands"});
  Scenario scenario{read_name(node.at("name")), node.text_or("stage", ""),
                    node.text_or("note", "")};
  scenario.place = node.place();
  scenario.seed = node.optional_integer("seed");
  scenario.start = node.optional_value("start").value_or(Dictionary{});
  scenario.ticks = node.at("ticks").integer(1, kMaxTicks);
  for (const Node& command : node.list("commands")) {
    scenario.commands.push_back(read_command(command, scenario));
  }
  return scenario;
}

std::vector<Scenario> read_scenarios(const fs::path& path) {
  const Node root = Node::read_versioned(path);
  root.allow_only({"gdparity", "$schema", "scenarios"});
  return list_of<Scenario>(root.at("scenarios").elements(), read_scenario);
}

std::string scenarios_text(const std::vector<Scenario>& scenarios) {
  std::string out = scenario_file_start();
  for (const Scenario& scenario : scenarios) {
    write_names(out, scenario, &scenario == scenarios.data());
    write_run(out, scenario);
    out += '}';
  }
  return out + "\n]}\n";
}

ScenarioWriter::ScenarioWriter(const fs::path& path) : file_(path), text_(scenario_file_start()) {}

void ScenarioWriter::start(const Scenario& scenario) {
  write_names(text_, scenario, std::exchange(is_first_scenario_, false));
  write_settings(text_, scenario);
  has_seed_ = scenario.seed.has_value();
  has_ticks_ = scenario.ticks > 0;
  is_first_command_ = true;
}

void ScenarioWriter::add(const ScheduledCommand& command) {
  write_command(text_, command, std::exchange(is_first_command_, false));
  if (text_.size() > InputFile::kHeadSize) {
    flush();
  }
}

void ScenarioWriter::finish(const Scenario& scenario) {
  text_ += ']';
  if (scenario.seed && !has_seed_) {
    write_json_member(text_, "seed", *scenario.seed);
  }
  if (!has_ticks_) {
    write_json_member(text_, "ticks", scenario.ticks);
  }
  text_ += '}';
}

void ScenarioWriter::commit() {
  text_ += "\n]}\n";
  flush();
  file_.commit();
}

void ScenarioWriter::flush() {
  // The reader of scenarios would refuse the whole file for one such byte.
  if (!is_utf8(text_)) {
    throw Error("the file's name, or a key or text in it, is not UTF-8", "Save it as UTF-8.");
  }
  file_.write(text_);
  text_.clear();
}

std::string scenario_digest(const Scenario& scenario) {
  std::string text;
  write_run(text, scenario);
  return short_digest(text);
}

CommandSchedule::CommandSchedule(const Scenario& scenario) : commands_(scenario.commands) {
  for (std::size_t index = 0; index < commands_.size(); ++index) {
    due_.emplace(commands_[index].tick, index);
  }
}

Array CommandSchedule::next_tick() {
  ++tick_;
  Array commands;
  while (!due_.empty() && due_.begin()->first <= tick_) {
    auto entry = due_.extract(due_.begin());
    const ScheduledCommand& scheduled = commands_[entry.value().second];
    commands.push_back(scheduled.command);
    entry.value().first = tick_ + scheduled.every;
    if (entry.value().first <= scheduled.until) {
      due_.insert(std::move(entry));
    }
  }
  return commands;
}

}  // namespace gdparity::inline formats
