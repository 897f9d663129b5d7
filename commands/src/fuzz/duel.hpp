#pragma once

#include "runner/fingerprint.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {

/// What became of one scenario on both sides.
struct Outcome {
  /// The first tick on which the port differs or raises an error.
  std::optional<Example> example;
  /// The original's error, if that came first.
  std::optional<std::string> original_error;
  /// How the port crashed or hung.
  std::optional<runner::Failure> failure;

  bool is_decided() const { return example || original_error; }
};

/// Puts the same requests to one game in Godot and to the port. The port answers one batch while
/// Godot works on the next.
class Duel {
 public:
  Duel(const runner::Godot& godot, const Project& project, std::size_t game, runner::Session& port);

  /// `actual` is null where the original raised an error. The query's `expected` is spelled.
  using Take = std::function<void(const runner::Query& query, Answer& expected,
                                  const runner::Reply* actual)>;
  enum class Ending : std::uint8_t { kComplete, kOriginalFailed, kPortFailed };
  /// Hands over the calls in order. It ends after the first that either side crashes or hangs on.
  Ending call_each(const runner::Session::Source& next, const Take& take);

  /// Plays each scenario up to its first bad tick.
  std::vector<Outcome> play(const Simulation& simulation, std::span<const Scenario> scenarios);

  /// Those of the probe's C library functions whose fingerprints differ.
  std::vector<std::string> differing_libm(const Probe& probe);

 private:
  runner::Original original_;
  std::unique_ptr<runner::Session> godot_;
  runner::Session& port_;
  runner::Fingerprints godot_prints_;
  runner::Fingerprints port_prints_;
};

}  // namespace gdparity::commands
