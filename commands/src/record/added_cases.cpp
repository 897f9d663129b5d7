#include <algorithm>

#include "base/workers.hpp"
#include "formats/identify.hpp"
#include "record/added_inputs.hpp"
#include "record/steerer.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kMostGiven = 1000;
/// A probe with few cases is likely to be slow.
constexpr std::size_t kCallsPerCase = 10;
constexpr std::size_t kFewestCalls = 300;
constexpr std::size_t kMostCalls = 6000;
/// A call with objects costs milliseconds in a large game, so such probes share this many.
constexpr std::size_t kCallsWithObjects = 30'000;
constexpr std::size_t kFewestCallsPerCase = 2;
constexpr std::size_t kCallsPerSearcher = 12'000;

/// As many as can be read, since recording again is the cure for a damaged file.
std::vector<ChosenCase> stored_cases(const Recording& recording, const Probe& probe) {
  std::vector<ChosenCase> stored;
  holds_without_error([&] {
    const std::uint64_t name_seed = inputs::seed_of_name(recording.subject.name);
    DumpReader dump(recording.stored_in);
    for (std::uint64_t index = 0; std::optional<Case> next = dump.next(); ++index) {
      ChosenCase chosen{std::move(next->in),
                        next->seed.value_or(inputs::seed_of_case(name_seed, index)),
                        std::move(next->state)};
      if (inputs::fits(probe, chosen)) {
        stored.push_back(std::move(chosen));
      }
    }
    return true;
  });
  return stored;
}

/// The first cases of the recording, none of which makes way for a found one.
std::vector<ChosenCase> given_cases(const Probe& probe, std::uint64_t seed) {
  std::vector<ChosenCase> given;
  inputs::ProbeInputs generated(probe, seed, probe.cases / 2);
  const std::size_t examples = probe.examples.size();
  for (std::size_t index = 0;
       index < examples + std::min(probe.cases - probe.cases / 4, kMostGiven); ++index) {
    ChosenCase chosen = index < examples ? inputs::completed_example(probe, probe.examples[index])
                                         : generated.next_case();
    chosen.seed = chosen.seed.value_or(inputs::seed_of_case(seed, index));
    // An example may lie outside the domain, and then so would what grows from it.
    if (index >= examples || inputs::fits(probe, chosen)) {
      given.push_back(std::move(chosen));
    }
  }
  return given;
}

/// It counts the whole project's probes, so that a filter changes no reference.
std::size_t budget_of(const Recording& recording) {
  const auto has_objects = [](const Subject& subject) {
    return subject.probe() != nullptr && subject.probe()->has_objects();
  };
  const std::size_t cases = recording.subject.probe()->cases;
  const std::size_t budget = std::clamp(kCallsPerCase * cases, kFewestCalls, kMostCalls);
  if (!has_objects(recording.subject)) {
    return budget;
  }
  const std::size_t sharers = std::ranges::count_if(recording.project.subjects, has_objects);
  return std::min(budget, std::max(kCallsWithObjects / std::max<std::size_t>(sharers, 1),
                                   kFewestCallsPerCase * cases));
}

AddedCases search_probe(Steerer& steerer, const Recording& recording, std::string& note) {
  const std::string& name = recording.subject.name;
  const Probe probe = steerer.completed(recording.subject);
  AddedCases added{stored_cases(recording, probe)};
  if (probe.cases == 0) {
    return added;
  }
  const std::uint64_t seed = inputs::seed_of_name(name);
  inputs::SteeredCases steered = steerer.cases(name, probe, {seed, budget_of(recording)},
                                               given_cases(probe, seed), added.stored);
  if (const std::set<std::string> lines = steerer.fenced_lines(steered); !lines.empty()) {
    note = fmt::format("{}: its domains seem to keep a branch out of reach at {}", name,
                       separated(lines, ", "));
  }
  added.found = std::move(steered.found);
  added.displaced = std::min(steered.found_afresh, probe.cases / 4);
  return added;
}

}  // namespace

std::vector<AddedCases> added_cases(const runner::Original& original,
                                    const std::vector<Recording>& recordings,
                                    RecordResult& result) {
  std::vector<AddedCases> added(recordings.size());
  std::vector<std::size_t> searched;
  std::size_t calls = 0;
  const bool has_rules = Steerer::has_rules(original);
  for (std::size_t index = 0; index < recordings.size(); ++index) {
    const Recording& recording = recordings[index];
    const Probe* probe = recording.subject.probe();
    if (probe != nullptr && (has_rules || probe->has_objects())) {
      searched.push_back(index);
      calls += budget_of(recording);
    } else if (probe != nullptr && !recording.is_as_generated) {
      added[index].stored = stored_cases(recording, *probe);
    }
  }
  if (searched.empty()) {
    return added;
  }
  Progress progress("Searching", searched.size());
  std::vector<std::string> notes(recordings.size());
  const std::size_t searchers = std::min(kMostSearchers, 1 + calls / kCallsPerSearcher);
  side_by_side(searchers, [&](std::size_t first) {
    Steerer steerer(original);
    for (std::size_t step = first; step < searched.size(); step += searchers) {
      const std::size_t index = searched[step];
      try {
        added[index] = search_probe(steerer, recordings[index], notes[index]);
      } catch (const Error& error) {
        throw_if_interrupted();
        added[index].problem = error;
      }
      progress.add(1);
    }
  });
  std::erase(notes, "");
  std::ranges::move(notes, std::back_inserter(result.notes));
  return added;
}

}  // namespace gdparity::commands
