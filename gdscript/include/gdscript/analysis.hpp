#pragma once

#include <gdscript/types.hpp>

namespace gdparity::gdscript {

/// How far to follow a function. Each step includes those before it.
enum class Follow : std::uint8_t {
  kNothing,  ///< Its own text, with its lambdas.
  /// Calls whose class is known or inferred, with overrides, accessors, constructors, calls by a
  /// constant name and the functions that it makes Callables of.
  kCalls,
  /// What is anywhere connected to a signal that it emits or put in a Callable field that it calls,
  /// and `_ready`, `_to_string`, `_get` and `_set` where the engine would call them.
  kHandlers,
  kGuesses,  ///< Where an object has no declared class, every function or field of that name.
};

/// Each comment says what the fact's `name` holds.
enum class Effect : std::uint8_t {
  kReadsField,      ///< Its name. `field` is set, and may be static.
  kWritesField,     ///< The same, also for `items.append(x)` and `at.x = 1`, but not via an alias.
  kReadsProperty,   ///< An engine property, such as "position".
  kWritesProperty,  ///< The same.
  kUsesAutoload,    ///< Its name.
  kLoads,           ///< The res:// path of a `load` or `preload`.
  kEmits,           ///< The signal, or "" if its name is computed.
  kAwaits,          ///< "await"
  kNeedsScene,      ///< "$Path", "get_node" and the like, or an @onready field.
  kNeedsTree,       ///< "get_tree" and the like.
  kNeedsPhysics,    ///< "move_and_slide" and the like.
  kUnrepeatable,    ///< "Time.get_ticks_msec", input, instance ids, threads...
  kDraws,           ///< "randi" from the global generator, or "RandomNumberGenerator.randi".
  kCLibrary,        ///< "sin", "atan2f"..., as under `rests_on`.
  kEngineCall,      ///< "clamp", "Vector2.length", "Curve.sample", "AStar2D.new".
  kCallsUnknown,    ///< The text of a call through a Callable or by a computed name.
  kMayLeave,        ///< "FileAccess.open", "OS.execute"...: guarded when it happens.
  kUnguarded,       ///< A route that no guard sees, in words for the user.
  kComparesWith,    ///< The text of a literal, constant or enum member. `value` is set.
  kIndexesBy,       ///< The same, for a Dictionary's key or an index.
};

struct Fact {
  Effect effect = Effect::kReadsField;
  std::string name;
  const Function* function = nullptr;  ///< Whose text has it.
  const Node* node = nullptr;
  Follow follow = Follow::kNothing;  ///< kGuesses if it rests on a name alone.
  const Field* field = nullptr;
  /// The game's class of the object whose field, property or signal this is.
  const Class* owner = nullptr;
  bool on_self = false;  ///< Whether that object is `function`'s own.
  Constant value;
  /// The declaration of the parameter, variable or field that is compared or indexed, if it is one.
  const Node* subject = nullptr;

  Place place() const { return function->owner->script->place(*node); }
};

/// A function that a piece of code can run.
struct Link {
  const Function* function = nullptr;
  const Node* node = nullptr;
  Follow follow = Follow::kCalls;
};

struct Reach {
  std::vector<const Function*> functions;  ///< Itself first, then the nearest.
  std::vector<const Fact*> facts;          ///< Nearest first, and once if only the place differs.

  std::vector<const Fact*> all(Effect effect) const;
  /// Null if there is none.
  const Fact* first(Effect effect) const;
};

/// What each function of a game does, as far as its text tells. The game must outlive it.
class Analysis {
 public:
  explicit Analysis(const Game& game);

  const Game& game() const { return resolver_.game(); }
  /// It infers what has no declared type: `resolver().type_of(*function.node->parameters()[0])`.
  const Resolver& resolver() const { return resolver_; }

  /// Every fact in the function's own text, in order.
  const std::vector<Fact>& facts(const Function& function) const { return facts_[function.index]; }
  const std::vector<Link>& links(const Function& function) const { return links_[function.index]; }
  /// The functions that a kCall, or a use of a field with accessors, can run.
  std::vector<Link> callees(const Node& node) const;
  Reach reach(const Function& function, Follow follow = Follow::kGuesses) const;
  /// The same for making an object: its fields' first values and `_init`, with its bases'.
  Reach reach_of_new(const Class& made, Follow follow = Follow::kGuesses) const;

 private:
  Reach reach_from(std::vector<const Function*> starts, Follow follow) const;

  Resolver resolver_;
  std::vector<std::vector<Fact>> facts_;
  std::vector<std::vector<Link>> links_;
  /// Beside each fact, a number that it shares with those alike.
  std::vector<std::vector<std::size_t>> likenesses_;
  std::size_t likeness_count_ = 0;
};

}  // namespace gdparity::gdscript
