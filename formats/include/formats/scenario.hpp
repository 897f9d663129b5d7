#pragma once

#include <optional>
#include <set>

#include "formats/document.hpp"

namespace gdparity::inline formats {

inline constexpr std::int64_t kMaxTicks = 100'000'000;

/// A command that is sent at `tick`, and again every `every` ticks up to `until`.
struct ScheduledCommand {
  std::int64_t tick = 1;
  Value command;
  std::int64_t until = tick;
  std::int64_t every = 1;
};

/// What a person writes for a scenario. Ticks count from 1.
struct Scenario {
  std::string name;
  std::string stage;
  std::string note;
  /// Imported replays may have none, until `record --seed` gives them one.
  std::optional<std::int64_t> seed;
  Value start = Dictionary{};
  std::int64_t ticks = 0;
  /// Those of one tick are sent in this order.
  std::vector<ScheduledCommand> commands;
  Place place;
};

std::vector<Scenario> read_scenarios(const fs::path& path);
Scenario read_scenario(const Node& node);
/// The text of a scenario file, with one command a line.
std::string scenarios_text(const std::vector<Scenario>& scenarios);

/// Writes such a file in flat memory. It appears only on `commit`.
class ScenarioWriter {
 public:
  explicit ScenarioWriter(const fs::path& path);

  /// Writes all of a scenario but its commands. A seed or length that is not known yet is taken
  /// from what `finish` is given.
  void start(const Scenario& scenario);
  void add(const ScheduledCommand& command);
  void finish(const Scenario& scenario);
  void commit();

 private:
  void flush();

  OutputFile file_;
  std::string text_;
  bool has_seed_ = false;
  bool has_ticks_ = false;
  bool is_first_scenario_ = true;
  bool is_first_command_ = true;
};

/// What decides how a scenario runs: its seed, start, length and commands.
std::string scenario_digest(const Scenario& scenario);

/// A probe's, scenario's or stage's name. One that could not be a file's name everywhere is
/// refused.
std::string read_name(const Node& node);
bool is_valid_name(std::string_view name);

/// Hands out a scenario's commands tick by tick, from tick 1.
class CommandSchedule {
 public:
  explicit CommandSchedule(const Scenario& scenario);
  Array next_tick();

 private:
  const std::vector<ScheduledCommand>& commands_;
  /// The tick at which each command is next due, with its index.
  std::set<std::pair<std::int64_t, std::size_t>> due_;
  std::int64_t tick_ = 0;
};

}  // namespace gdparity::inline formats
