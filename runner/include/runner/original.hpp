#pragma once

#include "formats/function_map.hpp"
#include "runner/game_copy.hpp"
#include "runner/queries.hpp"

namespace gdparity::runner {

/// The `out` of the error of a call that passed its WorkLimit, and of one that changed the game in
/// a way that only a new start undoes.
inline constexpr int kOverrun = 1;
inline constexpr int kDamaged = 2;

inline bool is_overrun(const Answer& answer) {
  return answer.error && answer.out == Value(kOverrun);
}

/// Ends a call that would run too long, alike on any machine.
struct WorkLimit {
  /// Of the game's loops, in one call with objects.
  std::int64_t most_rounds = 0;
  /// It also holds for calls without objects, and counts a scene that each case must make anew.
  bool is_trial = false;
};

/// What watches calls with objects would slow a simulation down by a fifth.
enum class Purpose : std::uint8_t { kAll, kScenarios };

/// One game of a project, ready to answer for its probes, constants and simulations in Godot.
class Original {
 public:
  /// With no limit given, it follows from the project's timeout.
  Original(const Godot& godot, const Project& project, std::size_t game,
           Purpose purpose = Purpose::kAll, std::optional<WorkLimit> limit = {});

  /// A driver of its own, not yet started. It must not outlive this object.
  std::unique_ptr<Session> session(Marking marking = Marking::kNone) const;
  /// The same in one of the copy's folders, which it asks for as it starts.
  std::unique_ptr<Session> session_in(const std::function<fs::path()>& folder,
                                      bool is_search = false) const;
  const GameCopy& copy() const { return copy_; }
  /// What the driver is told of the project and the game's classes.
  fs::path plan_file() const { return driver_.path() / "plan"; }
  const gdscript::Game& scripts() const { return copy_.scripts(); }
  const gdscript::Analysis& analysis() const { return copy_.analysis(); }
  /// What the numbers in a `Reached` stand for.
  const gdscript::Marks& marks() const { return copy_.marks(); }
  /// The same, as it is stored: the game's functions, without the adapters'.
  FunctionMap function_map() const;
  /// Starts a session's driver, and throws if it does not answer.
  void start(Session& session) const;

  /// A probe in which each object has gained "@class", "@path" and its other plain fields, as it
  /// starts in Godot, and a method its `self`. It throws if an object cannot be made.
  Probe completed(Session& session, const Subject& subject) const;

  /// Does `count` pieces of work first first and, if `is_twice`, last first in other Godots: what
  /// then differs is not a function of its inputs. All the Godots run side by side. Those of the
  /// second pass have its marking.
  void work_through(std::size_t count, bool is_twice, std::size_t godots_each,
                    const std::function<void(Session&, std::size_t index, Order)>& work,
                    Marking second = Marking::kNone) const;

 private:
  GameCopy copy_;
  ScratchFolder driver_;
  Seconds timeout_;
  Place place_;
};

/// Throws if Godot's answer to a tick says that a node has a `_physics_process`, and the simulation
/// does not say whether to run it.
void require_process_key(const Simulation& simulation, const Answer& answer);

}  // namespace gdparity::runner
