#pragma once

#include <gdscript/analysis.hpp>

namespace gdparity::gdscript {

/// What a name stands for where it is written, or where `get`, `call` and their kin get it as text.
struct Use {
  std::string name;
  Meaning meaning;
  const Node* object = nullptr;  ///< What stands before the dot, if anything does.
  /// The arguments, if it is called here and they are written out.
  std::optional<std::span<const Node* const>> arguments;
  bool is_called = false;

  bool is_on_self() const { return object == nullptr || object->is(Kind::kName, "self"); }
  /// Whether a class of the game may have this member, although the receiver's type does not.
  bool is_open() const;
};

/// What `new` runs.
std::vector<const Function*> constructors(const Game& game, const Class& made);

/// Finds which of the game's functions and fields a use means.
class Calls {
 public:
  /// `resolver` may be given better guesses later.
  explicit Calls(const Resolver& resolver);

  /// Of a kName or kAttribute.
  Use use_of(const Node& node) const;
  /// What a call such as `a.call("f", 1)`, `set("hp", 1)` or `Callable(a, "f")` names. Its name is
  /// empty if it is computed.
  std::optional<Use> use_by_name(const Node& call) const;

  std::vector<Link> functions(const Use& use, const Node& at) const;
  /// For an open use: each field of that name that its receiver may have.
  std::vector<const Field*> possible_fields(const Use& use) const;
  /// A function and those that override it in `receiver`'s descendants.
  void add_overrides(const Function& function, const Class* receiver, const Node& at, Follow follow,
                     std::vector<Link>& links) const;

 private:
  const Resolver& resolver_;
  const Game& game_;
  std::unordered_map<std::string_view, std::vector<const Function*>> functions_by_name_;
  std::unordered_map<std::string_view, std::vector<const Field*>> fields_by_name_;
};

}  // namespace gdparity::gdscript
