#pragma once

#include "formats/mark_tally.hpp"
#include "record/c_functions.hpp"
#include "record/steerer.hpp"
#include "verify/case_judge.hpp"

namespace gdparity::commands {

/// What became of one scenario on the port, held to the original.
struct Outcome : runner::Played {
  /// The original's error, if that came before any difference.
  std::optional<std::string> original_error;
  /// What the original reached, as far as the port was asked.
  MarkSet marks = {};

  bool is_decided() const { return example || original_error; }
};

/// Puts the same requests to one game in Godot and to the port. The port answers one batch while
/// Godot works on the next.
class BothSides {
 public:
  BothSides(const runner::Godot& godot, const Project& project, std::size_t game,
            runner::Session& port);

  /// The port's answer to a call that expects the original's, with what that reached; or else
  /// the original's error.
  using Take = std::function<void(runner::Called& called, bool is_original_error)>;
  enum class Ending : std::uint8_t { kComplete, kOriginalFailed, kPortFailed };
  /// Hands over the calls in order. It ends after the first that the port crashes on or either
  /// side hangs on, and after ten crashes of Godot in a row.
  Ending call_each(const runner::Session::Source& next, const Take& take);

  /// Plays each scenario up to its first bad tick.
  std::vector<Outcome> play(const Simulation& simulation, std::span<const Scenario> scenarios);

  Probe completed(const Subject& probe) { return original_.completed(*godot_, probe); }

  /// The targets add what their own cases reached.
  MarkTally& tally() { return tally_; }

  /// Null if the game has nothing to steer by.
  Steerer* steerer() { return tally_.map().empty() ? nullptr : &steerer_; }

  /// For a probe or a simulation.
  CLibraries libraries(const auto& caller) {
    return {[this, &caller] { return c_functions_.of(caller); }, godot_prints_.beside(*godot_),
            port_prints_.beside(port_)};
  }

 private:
  runner::Original original_;
  std::unique_ptr<runner::Session> godot_;
  runner::Session& port_;
  MarkTally tally_;
  CFunctions c_functions_;
  Steerer steerer_{original_};
  runner::Fingerprints godot_prints_;
  runner::Fingerprints port_prints_;
};

}  // namespace gdparity::commands
