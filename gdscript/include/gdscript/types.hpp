#pragma once

#include <variant>

#include <gdscript/engine.hpp>

namespace gdparity::gdscript {

struct Type {
  /// A value type, a class of the engine, "void" or "null"; empty if it may be anything. A class of
  /// the game has its engine base here, and an enum "int".
  std::string_view name;
  const Class* script = nullptr;
  const Enum* enumeration = nullptr;
  bool is_class = false;       ///< The class or enum itself, as `Guard` in `Guard.new()`.
  std::vector<Type> elements;  ///< One for a typed Array, two for a typed Dictionary.

  static Type of(const Class& script) { return {script.engine_base, &script}; }
  bool known() const { return !name.empty(); }
  bool is_object() const { return is_class ? enumeration == nullptr : inherits(name, "Object"); }
  bool is_number() const { return !is_class && (name == "int" || name == "float"); }
  /// As "Array[Guard]" or "Variant". A class without a class_name gives its id.
  std::string text() const;
  bool operator==(const Type&) const = default;
};

inline Type as_class(Type type) {
  type.is_class = true;
  return type;
}

inline Type as_instance(Type type) {
  type.is_class = false;
  return type;
}

/// What a name, or a name after a dot, stands for.
struct Meaning {
  enum class Sort : std::uint8_t {
    kUnknown,
    kSelf,      ///< `self` or `super`.
    kLocal,     ///< A parameter, a local variable, or the variable of a loop or a pattern.
    kField,     ///< This and the next three are declared by the game.
    kFunction,  ///< `super` in `super(...)` too.
    kSignal,
    kConstant,  ///< An enum's member too.
    kType,      ///< A class or enum of the game or the engine, or a singleton.
    kAutoload,
    kNew,  ///< The `new` of a class.
    kEngineProperty,
    kEngineFunction,
    kEngineSignal,
    kEngineConstant,
  };

  Sort sort = Sort::kUnknown;
  const Node* declaration = nullptr;
  /// What it is a member of, `self` if nothing is written. Its name is kGlobalScope for a global.
  Type receiver;
  const EngineMember* engine = nullptr;  ///< Null where the engine's table leaves it out.
};

/// A value that the text alone gives, or none.
using Constant = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

/// Tells what the expressions of a game mean. Without guesses, it gives only types that Godot
/// enforces. It keeps its answers, so each thread needs its own.
class Resolver {
 public:
  /// Types for declarations, and for functions' results, that have none.
  using Guesses = std::unordered_map<const Node*, Type>;

  explicit Resolver(const Game& game, Guesses guesses = {})
      : game_(&game), guesses_(std::move(guesses)) {}

  const Game& game() const { return *game_; }
  /// Only a kName or kAttribute has one that is known.
  const Meaning& meaning(const Node& node) const;
  /// What `receiver.name` stands for.
  Meaning member(const Type& receiver, std::string_view name) const;
  /// Of an expression, a variable, a parameter, a constant or a kFor. A kFunction gives its result.
  const Type& type_of(const Node& node) const;
  /// The type that a dotted name, such as "Guard.State", has when it is written in `scope`.
  Type named_type(std::string_view dotted, const Class& scope) const;
  /// What a loop over this type gives.
  static Type element_of(const Type& type);
  /// The type that the engine's table spells so.
  static Type engine_type(std::string_view spelling);
  /// Of literals, constants, enum members and arithmetic on them.
  Constant constant(const Node& node) const;
  /// The file that a `preload` or `load` of a constant path names, or "".
  std::string loaded_path(const Node& call) const;

 private:
  Meaning look_up(const Node& name) const;
  Meaning in_scope(std::string_view name, const Class& scope) const;
  Type type_of(const Meaning& found, std::string_view name) const;
  Type work_out(const Node& node) const;
  Type combined_type(const Node& node) const;
  Type declared_type(const Node& declaration) const;
  Type written_type(const Node& type, const Class& scope) const;
  Type result_of(const Node& call) const;
  Type result_of_global(const Node& call) const;
  Constant evaluate(const Node& node) const;

  const Game* game_;
  Guesses guesses_;
  mutable std::unordered_map<const Node*, Meaning> meanings_;
  mutable std::unordered_map<const Node*, Type> types_;
  mutable std::unordered_map<const Node*, Constant> constants_;
  mutable int depth_ = 0;
};

}  // namespace gdparity::gdscript
