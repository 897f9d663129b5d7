#pragma once

#include <fstream>

#include "formats/project.hpp"
#include "runner/play.hpp"

namespace gdparity::commands {

/// One run of a scenario on one side. Its ticks wait in a file, since each holds a whole state.
class Playback : public runner::Played {
 public:
  /// It may take the answer's parts.
  using Observer = std::function<void(std::int64_t tick, Answer&)>;

  /// With `earlier`, it expects that run's answers, but plays on past one that differs.
  Playback(runner::Session& session, const Simulation& simulation, const Scenario& scenario,
           const Observer& observe = {}, const Playback* earlier = nullptr);

  /// How many ticks were answered, with the reset.
  std::int64_t size() const { return std::ssize(offsets_); }
  /// A tick's request, expecting the answer that it got.
  runner::Query tick(std::int64_t number) const;
  /// Sends them all again. Nothing if every answer is the expected one.
  std::optional<runner::Played> replay(runner::Session& session) const;

 private:
  const Simulation& simulation_;
  std::int64_t seed_;
  ScratchFolder scratch_;
  std::vector<std::streamoff> offsets_;
  mutable std::ifstream file_;
};

/// The first path that differs, or the error.
std::string what_differs(const Example& example);
/// Tells one fault from another: a path without its indices and ids, or "(error)".
std::string fault_of(const Example& example);

}  // namespace gdparity::commands
