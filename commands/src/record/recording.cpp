#include "record/recording.hpp"

#include "inputs/generate.hpp"

namespace gdparity::commands {

LockEntry record_subject(runner::Session& session, const Recording& recording, Progress& progress) {
  if (recording.subject.table() != nullptr) {
    return record_constants(session, recording);
  }
  return recording.subject.probe() != nullptr ? record_probe(session, recording, progress)
                                              : record_scenario(session, recording, progress);
}

std::vector<runner::Query> first_calls(const Subject& probe, std::size_t count,
                                       std::size_t most_edges) {
  const std::uint64_t seed = inputs::seed_of_name(probe.name);
  inputs::ProbeInputs inputs(*probe.probe(), seed, most_edges);
  std::vector<runner::Query> calls(count);
  for (std::size_t index = 0; index < count; ++index) {
    const ChosenCase chosen = inputs.next_case();
    runner::set_call(calls[index], probe.name, chosen.in, chosen.state,
                     inputs::seed_of_case(seed, index));
    calls[index].number = static_cast<std::int64_t>(index);
  }
  return calls;
}

std::uint64_t work_of(const Subject& subject) {
  if (const Probe* probe = subject.probe()) {
    return probe->examples.size() + probe->cases;
  }
  if (const DeclaredScenario* declared = subject.scenario()) {
    const auto* written = std::get_if<Scenario>(&declared->source);
    return 1 + (written != nullptr ? written->ticks : std::get<1>(declared->source)->ticks);
  }
  return 0;
}

}  // namespace gdparity::commands
