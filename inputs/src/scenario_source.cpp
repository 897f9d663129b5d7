#include "inputs/scenario_source.hpp"

#include <algorithm>
#include <set>

#include "gdparity/protocol/value_json.hpp"
#include "inputs/generate.hpp"

namespace gdparity::inputs {
namespace {

/// An hour of imported play is varied in its opening only.
constexpr std::int64_t kMostWrittenTicks = 2000;

/// The scenario's start, with its commands beside those that the simulation declares.
ScenarioDomain domain_around(const Scenario& written, ScenarioDomain domain) {
  domain.start = {.kind = Domain::Kind::kOneOf, .values = {written.start}};
  domain.ticks = std::max(domain.ticks, std::min(written.ticks, kMostWrittenTicks));
  Domain used{.kind = Domain::Kind::kOneOf};
  std::set<std::string> seen;
  for (const ScheduledCommand& command : written.commands) {
    if (command.tick <= domain.ticks && seen.insert(to_json(command.command)).second) {
      used.values.push_back(command.command);
    }
  }
  if (!used.values.empty()) {
    domain.commands = domain.commands
                          ? Domain{.kind = Domain::Kind::kAnyOf, .parts = {*domain.commands, used}}
                          : used;
  }
  return domain;
}

/// Keeps a tenth of the random commands, and puts in nine tenths of the written ones.
void follow_loosely(const Scenario& written, ValueSource& values, Scenario& scenario) {
  std::erase_if(scenario.commands, [&](const auto& /*command*/) { return values.chance(0.9); });
  for (ScheduledCommand command : written.commands) {
    if (command.tick <= scenario.ticks && values.chance(0.9)) {
      command.until = std::min(command.until, scenario.ticks);
      scenario.commands.push_back(std::move(command));
    }
  }
  std::ranges::stable_sort(scenario.commands, {}, &ScheduledCommand::tick);
}

}  // namespace

ScenarioSource::ScenarioSource(const Simulation& simulation,
                               const std::vector<const Subject*>& subjects, std::uint64_t seed)
    : seed_(seed) {
  std::set<const ScenarioDomain*> seen;
  for (const Subject* subject : subjects) {
    const auto& scenario = subject->scenario()->source;
    if (const auto* written = std::get_if<Scenario>(&scenario)) {
      written_.push_back({domain_around(*written, simulation.domain), written});
    } else if (seen.insert(std::get<1>(scenario).get()).second) {
      declared_.push_back({*std::get<1>(scenario)});
    }
  }
  // Without a domain of starts it would start from {}, which the scenarios may show is not meant.
  if (simulation.domain.start || subjects.empty()) {
    declared_.push_back({simulation.domain});
  }
}

const ScenarioSource::Pattern& ScenarioSource::pattern_at(std::uint64_t number) const {
  const bool has_both = !declared_.empty() && !written_.empty();
  const bool is_written = has_both ? number % 2 == 1 : declared_.empty();
  const std::vector<Pattern>& patterns = is_written ? written_ : declared_;
  // Each seed starts elsewhere, so that short runs reach every pattern in time.
  return patterns[(seed_ % patterns.size() + number / (has_both ? 2 : 1)) % patterns.size()];
}

const ScenarioDomain& ScenarioSource::domain_at(std::uint64_t number) const {
  return pattern_at(number).domain;
}

Scenario ScenarioSource::at(std::uint64_t number) const {
  const Pattern& pattern = pattern_at(number);
  ValueSource values(seed_of_case(seed_, number));
  Scenario scenario = generate_scenario(pattern.domain, values.bits());
  if (pattern.written != nullptr && values.chance(0.5)) {
    follow_loosely(*pattern.written, values, scenario);
  }
  // Seeds that are negative or small meet other mistakes than those of 48 bits do.
  if (values.chance(0.25)) {
    scenario.seed = static_cast<std::int64_t>(values.bits()) >> values.up_to(60);
  }
  return scenario;
}

}  // namespace gdparity::inputs
