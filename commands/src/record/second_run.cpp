#include <algorithm>

#include "record/recorder.hpp"

// Why two runs of the original differ.
namespace gdparity::commands {

std::string unrepeatable_line(const gdscript::Analysis& analysis, const Recording& recording,
                              gdscript::Follow follow) {
  const gdscript::Game& scripts = analysis.game();
  const Subject& subject = recording.subject;
  std::vector<const gdscript::Function*> starts;
  std::string script;
  if (const Probe* probe = subject.probe(); probe != nullptr && !probe->call.empty()) {
    starts.push_back(scripts.find_function(probe->call));
    script = probe->call.substr(0, probe->call.rfind(':'));
  } else if (const Simulation* simulation = recording.project.simulation_of(subject)) {
    script = simulation->adapter;
    for (const char* name : {":step", ":reset", ":snapshot", ":state_hash"}) {
      starts.push_back(scripts.find_function(script + name));
    }
  }
  const gdscript::Fact* fact = nullptr;
  for (const gdscript::Function* start : starts) {
    if (start != nullptr && fact == nullptr) {
      fact = analysis.reach(*start, follow).first(gdscript::Effect::kUnrepeatable);
    }
  }
  if (const gdscript::Class* owner = scripts.find_class(script);
      owner != nullptr && fact == nullptr) {
    fact = analysis.reach_of_new(*owner, follow).first(gdscript::Effect::kUnrepeatable);
  }
  return fact != nullptr ? fmt::format("{} uses {}", fact->place().text(), fact->name) : "";
}

std::vector<std::string> explain_differences(const gdscript::Analysis& analysis,
                                             const std::vector<SecondRunDifference>& differences) {
  using enum gdscript::Follow;
  std::vector<std::string> causes;
  for (const auto& [recording, text] : differences) {
    const std::string sure = unrepeatable_line(analysis, recording, kHandlers);
    causes.push_back(sure.empty() ? unrepeatable_line(analysis, recording, kGuesses) : sure);
  }
  std::vector<std::string> problems;
  for (auto cause = causes.begin(); cause != causes.end(); ++cause) {
    if (std::find(causes.begin(), cause, *cause) != cause) {
      continue;
    }
    const auto& [first, text] = differences[cause - causes.begin()];
    const auto others = std::count(cause + 1, causes.end(), *cause);
    const Error error(
        first.subject.place,
        fmt::format("\"{}\"{} gave other results in a second run ({})", first.subject.name,
                    others > 0 ? fmt::format(" and {} more", others) : "", text),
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
