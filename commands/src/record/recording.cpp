#include "record/record_kinds.hpp"

namespace gdparity::commands {

void refuse(const Subject& subject, const std::string& problem, const std::string& cure) {
  throw Error(subject.place, '"' + subject.name + "\" " + problem, cure);
}

LockEntry record_subject(runner::Session& session, const Recording& recording, Progress& progress) {
  if (recording.subject.table() != nullptr) {
    return record_constants(session, recording);
  }
  return recording.subject.probe() != nullptr ? record_probe(session, recording, progress)
                                              : record_vector(session, recording, progress);
}

std::uint64_t work_of(const Subject& subject) {
  if (const Probe* probe = subject.probe()) {
    return probe->examples.size() + probe->cases;
  }
  if (const Vector* vector = subject.vector()) {
    const auto* written = std::get_if<Scenario>(&vector->scenario);
    return 1 + (written != nullptr ? written->ticks : std::get<1>(vector->scenario)->ticks);
  }
  return 0;
}

}  // namespace gdparity::commands
