#pragma once

#include <gdscript/types.hpp>

namespace gdparity::gdscript {

/// The scripts of probes/godot/guard, by name.
const std::map<std::string, std::string_view>& guard_files();

/// A row of probes/godot/guard/routes.gd.
struct Route {
  std::string owner;
  bool may_leave_game = true;
  bool is_force = false;
  std::string result;  ///< Empty for none, or for a Variant.
};

/// The watched method of this name that such a receiver may have, or null.
const Route* find_route(const Type& receiver, std::string_view method);
/// Whether it is `call` or one of its kin.
bool calls_by_name(std::string_view method);
bool is_compiler(std::string_view engine_class);

/// How one expression is rewritten.
struct Site {
  enum class Form : std::uint8_t {
    kNone,
    kCall,             ///< The node is the callee of a call that may be watched.
    kCallable,         ///< It gives a Callable that may be of a watched method.
    kValue,            ///< It may give one.
    kGlobalRandomize,  ///< It is the name `randomize`.
    kNewGenerator,     ///< It is `RandomNumberGenerator.new`.
  };

  Form form = Form::kNone;
  std::string_view result;  ///< The static type of a call, where it has one.
  /// Why it cannot be rewritten, although it needs to be.
  std::string_view obstacle;
};

/// Whether Godot must know this expression's type, since that of a `:=` follows from it.
bool decides_inferred_type(const Node& node);

/// `resolver` must hold no guesses.
Site find_site(const Resolver& resolver, const Node& node);

}  // namespace gdparity::gdscript
