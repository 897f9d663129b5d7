#include <algorithm>

#include <gdscript/clock.hpp>

#include "record/recorder.hpp"

// Why two runs of the original differ.
namespace gdparity::commands {
namespace {

bool gives_time(const Subject& subject) {
  return subject.probe() != nullptr &&
         std::ranges::count(subject.probe()->state.names, gdscript::kClockGlobal) > 0;
}

std::string cure_for(const gdscript::Fact* cause, const Subject& subject) {
  if (cause == nullptr) {
    return R"(Look for state that is kept between calls: list it under "globals", or reset it in )"
           "an adapter. Godot logs a missing or broken resource only once: mend that in the game.";
  }
  const gdscript::ClockField* time = gdscript::clock_field(*cause);
  return fmt::format(
      "{} uses {}, which differs from run to run. Make that an input{}, or leave this out.",
      cause->place().text(), cause->name,
      time != nullptr && subject.probe() != nullptr && !gives_time(subject)
          ? fmt::format(R"( with "globals": {{"Time": {{"fields": {{"{}": "{}"}}}}}})", time->name,
                        time->type)
          : "");
}

}  // namespace

const gdscript::Fact* unrepeatable_line(const gdscript::Analysis& analysis,
                                        const Recording& recording, gdscript::Follow follow) {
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
  const auto may_differ = [&](const gdscript::Fact* each) {
    return each->effect == gdscript::Effect::kUnrepeatable &&
           !(gives_time(subject) && gdscript::clock_field(*each) != nullptr);
  };
  const gdscript::Fact* fact = nullptr;
  for (const gdscript::Function* start : starts) {
    if (start != nullptr && fact == nullptr) {
      const gdscript::Reach reach = analysis.reach(*start, follow);
      const auto found = std::ranges::find_if(reach.facts, may_differ);
      fact = found != reach.facts.end() ? *found : nullptr;
    }
  }
  if (const gdscript::Class* owner = scripts.find_class(script);
      owner != nullptr && fact == nullptr) {
    fact = analysis.reach_of_new(*owner, follow).first(gdscript::Effect::kUnrepeatable);
  }
  return fact;
}

std::vector<std::string> explain_differences(const gdscript::Analysis& analysis,
                                             const std::vector<SecondRunDifference>& differences) {
  using enum gdscript::Follow;
  std::vector<const gdscript::Fact*> causes;
  for (const auto& [recording, text] : differences) {
    const gdscript::Fact* sure = unrepeatable_line(analysis, recording, kHandlers);
    causes.push_back(sure != nullptr ? sure : unrepeatable_line(analysis, recording, kGuesses));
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
        cure_for(*cause, first.subject));
    problems.emplace_back(error.what());
  }
  return problems;
}

}  // namespace gdparity::commands
