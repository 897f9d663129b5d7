#include "record/recording.hpp"

namespace gdparity::commands {

LockEntry record_subject(runner::Session& session, const Recording& recording, Progress& progress) {
  if (recording.subject.table() != nullptr) {
    return record_constants(session, recording);
  }
  return recording.subject.probe() != nullptr ? record_probe(session, recording, progress)
                                              : record_scenario(session, recording, progress);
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
