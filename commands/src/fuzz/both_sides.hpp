#pragma once

#include "formats/mark_tally.hpp"
#include "inputs/turns.hpp"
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

  /// Starts, side by side, the Godots that the run will use. Calls in a short one keep their marks,
  /// which cost less than another Godot.
  void start(bool has_many_calls, bool has_scenarios);
  /// From then on, all below throws OutOfTime. Only the port's current batch is still awaited,
  /// so that its hang cannot pass for a run that ended well.
  void limit_to(inputs::TimeLimit::Clock::time_point last_call);

  /// The port's answer to a call that expects the original's, with what that reached; or else
  /// the original's error.
  using Take = std::function<void(runner::Called& called, bool is_original_error)>;
  enum class Ending : std::uint8_t { kComplete, kOriginalFailed, kPortFailed };
  /// Hands over the calls in order. It ends after the first that the port crashes on or either
  /// side hangs on, and after ten crashes of Godot in a row.
  Ending call_each(const runner::Session::Source& next, const Take& take, bool needs_marks = false);

  /// Plays each scenario up to its first bad tick; or as many as there is time for, if any.
  std::vector<Outcome> play(const Simulation& simulation, std::span<const Scenario> scenarios);

  Probe completed(const Subject& probe) { return original_.completed(for_calls(false), probe); }

  /// The targets add what their own cases reached.
  MarkTally& tally() { return tally_; }

  /// Null if the game has nothing to steer by.
  Steerer* steerer() { return tally_.map().empty() ? nullptr : &steerer_; }

  /// For a probe or a simulation. It has no time limit, or a case being judged could be lost.
  CLibraries libraries(const auto& caller) {
    return {[this, &caller] { return c_functions_.of(caller); },
            godot_prints_.beside(*original_.session()), port_prints_.beside(port_)};
  }

 private:
  void play_into(const Simulation& simulation, std::span<const Scenario> scenarios,
                 std::vector<Outcome>& outcomes);
  runner::Session& for_calls(bool needs_marks);

  runner::Original original_;
  std::unique_ptr<runner::Session> plain_ = original_.session();
  std::unique_ptr<runner::Session> for_scenarios_;
  bool has_many_calls_ = false;
  inputs::TimeLimit::Clock::time_point last_call_ = inputs::TimeLimit::Clock::time_point::max();
  runner::Session& port_;
  MarkTally tally_;
  CFunctions c_functions_;
  Steerer steerer_{original_};
  runner::Fingerprints godot_prints_;
  runner::Fingerprints port_prints_;
};

}  // namespace gdparity::commands
