#pragma once

#include <map>
#include <optional>

#include "arena/entities.hpp"
#include "arena/postfix.hpp"

namespace arena {

/// One kind of monster, as its script describes it.
struct Behaviour {
  enum class Controller { NONE, STANDING, GRAVITY, WALKING, HOMING };
  enum Event : Int { DONE, FAIL, HURT };

  static constexpr Protocol::Names<3> EVENT_NAMES{"done", "fail", "hurt"};

  struct Transition {
    Int line;
    Int event;
    Postfix predicate;
    Postfix action;
    std::string target_name;
    Int target = -1;
  };

  struct State {
    Int line = 0;
    std::string name;
    Controller controller = Controller::NONE;
    Int acceleration = 0;
    Int speed = 0;
    std::string animation;
    Int ticks = 0;
    std::optional<Vector2> test;
    std::vector<Transition> transitions;
  };

  std::string name;
  /// The letter that stands for this monster on a map.
  std::string symbol;
  Stats stats;
  Int xp = 0;
  /// The status that its touch can cause, or -1.
  Int inflicts = -1;
  Int first_depth = 0;
  /// How often floors have it, relative to the others.
  Int weight = 0;
  Int memory_size = 0;
  /// A monster starts in the first.
  std::vector<State> states;
};

namespace BehaviourParser {
/// Throws a ScriptError for the first mistake, such as "line 7: ...".
Behaviour parse(std::string_view text);
/// The mistake in a script, or empty if it has none.
std::string check(std::string_view text);
}  // namespace BehaviourParser

namespace BehaviourFiles {
/// The text of each of the original's scripts, by its file's name.
std::map<std::string, std::string> read();
}  // namespace BehaviourFiles

/// Every kind of monster, in the order of their names.
struct Bestiary {
  std::vector<Behaviour> kinds;

  Bestiary() = default;
  /// Throws a ScriptError for the first mistake, with its file and line.
  explicit Bestiary(const std::map<std::string, std::string>& scripts);

  /// The kind with this name or symbol. Throws if there is none.
  const Behaviour& find(const std::string& wanted) const;
};

}  // namespace arena
