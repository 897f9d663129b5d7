#pragma once

#include "analysis/unguarded.hpp"

namespace gdparity::gdscript {

using Effects = std::vector<std::pair<Effect, std::string>>;

/// What follows from calling a function of the engine. `owner` is the receiver's class,
/// kGlobalScope, or empty if it is not known.
Effects effects_of_engine_call(std::string_view owner, std::string_view name);
Effects effects_of_engine_property(std::string_view owner, std::string_view name);

/// Finds the facts and links in each function's own text.
class Collector {
 public:
  explicit Collector(const Resolver& resolver);

  /// By each function's index.
  std::vector<std::vector<Fact>> facts;
  std::vector<std::vector<Link>> links;

 private:
  /// A signal or a Callable field, with what runs it or what it runs.
  struct Hook {
    const Node* declaration = nullptr;  ///< Null where only its name is known.
    const Function* function = nullptr;
    const Node* node = nullptr;
  };
  using Hooks = std::map<std::string, std::vector<Hook>>;

  void visit(const Node& node);
  void name(const Node& node);
  void call(const Node& node);
  bool link(const Use& use, const Node& node, bool writes);
  void link_virtual(const Type& object, std::string_view method, const Node& node);
  void member(const Use& use, const Node& node, bool reads, bool writes);
  void field(const Field& used, const Use& use, const Node& node, bool reads, bool writes);
  void property(const Use& use, const Node& node, bool reads, bool writes);
  void engine_call(const Use& use, const Node& node);
  void emit(const Use& signal, const Node& node);
  void hook(const Use& source, const Node& handler);
  void link_hooks();
  void literals(const Node& node);
  void literal(Effect effect, const Node& value, const Node& other);
  bool is_changed_in_place(const Node& node) const;
  Fact& add(Effect effect, std::string text, const Node& node, Follow follow = Follow::kNothing);
  Fact& add_on(const Use& use, Effect effect, const Node& node, Follow follow);

  const Resolver& resolver_;
  const Game& game_;
  Calls calls_;
  Resolver declared_;  ///< It has no guesses.
  Unguarded routes_;
  const Function* function_ = nullptr;
  Hooks handlers_;
  Hooks triggers_;
};

}  // namespace gdparity::gdscript
