#include "record/second_run.hpp"

#include <algorithm>

#include "runner/game_scripts.hpp"

namespace gdparity::commands {

UnrepeatableLines::UnrepeatableLines(const Project& project, std::size_t game)
    : project_(project),
      scripts_(runner::read_scripts(project.games[game])),
      analysis_(*scripts_) {}

std::string UnrepeatableLines::of(const Subject& subject, gdscript::Follow follow) const {
  std::vector<const gdscript::Function*> starts;
  std::string script;
  if (const Probe* probe = subject.probe(); probe != nullptr && !probe->call.empty()) {
    starts.push_back(scripts_->find_function(probe->call));
    script = probe->call.substr(0, probe->call.rfind(':'));
  } else if (const Simulation* simulation = project_.simulation_of(subject)) {
    script = simulation->adapter;
    for (const char* name : {":step", ":reset", ":snapshot", ":state_hash"}) {
      starts.push_back(scripts_->find_function(script + name));
    }
  }
  const gdscript::Fact* fact = nullptr;
  for (const gdscript::Function* start : starts) {
    if (start != nullptr && fact == nullptr) {
      fact = analysis_.reach(*start, follow).first(gdscript::Effect::kUnrepeatable);
    }
  }
  if (const gdscript::Class* owner = scripts_->find_class(script);
      owner != nullptr && fact == nullptr) {
    fact = analysis_.reach_of_new(*owner, follow).first(gdscript::Effect::kUnrepeatable);
  }
  return fact != nullptr ? fmt::format("{} uses {}", fact->place().text(), fact->name) : "";
}

std::vector<std::string> explain_differences(const Project& project,
                                             const std::vector<SecondRunDifference>& differences) {
  if (differences.empty()) {
    return {};
  }
  const UnrepeatableLines lines(project, differences.front().subject->game);
  std::vector<std::string> causes;
  for (const SecondRunDifference& difference : differences) {
    const std::string sure = lines.of(*difference.subject, gdscript::Follow::kHandlers);
    causes.push_back(sure.empty() ? lines.of(*difference.subject, gdscript::Follow::kGuesses)
                                  : sure);
  }
  std::vector<std::string> problems;
  for (auto cause = causes.begin(); cause != causes.end(); ++cause) {
    if (std::find(causes.begin(), cause, *cause) != cause) {
      continue;
    }
    const SecondRunDifference& first = differences[cause - causes.begin()];
    const auto others = std::count(cause + 1, causes.end(), *cause);
    const Error error(
        first.subject->place,
        fmt::format("\"{}\"{} gave other results in a second run ({})", first.subject->name,
                    others > 0 ? fmt::format(" and {} more", others) : "", first.text),
        cause->empty()
            ? R"(Look for state that is kept between calls: list it under "globals", or reset it in )"
              "an adapter. Godot logs a missing or broken resource only once: mend that in the "
              "game."
            : *cause + ", which differs from run to run. Make that an input, or leave this out.");
    problems.emplace_back(error.what());
  }
  return problems;
}

}  // namespace gdparity::commands
