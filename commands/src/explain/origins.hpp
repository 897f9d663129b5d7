#pragma once

#include "explain/history.hpp"
#include "gdparity/protocol/message.hpp"

namespace gdparity::commands::tracing {

/// One value of the original's in which the port differs.
struct WrongValue {
  /// For a person.
  std::string path;
  /// A root of the history's links, and then the keys within that.
  std::vector<std::string> keys;
  /// Nothing where the original has none.
  std::optional<Value> expected;
  /// The function that gave the root; empty for the last that the driver called.
  std::string function = {};
};

/// For a signal, the keys are "(signals)", its name, how many of that name came before it, and then
/// the index of an argument.
inline constexpr std::string_view kSignalsRoot = "(signals)";

/// Where the values in which an example differs stand in the original's answer.
std::vector<WrongValue> wrong_values(const Example& example, const Answer& expected);

/// Values that came by the same lines share an origin.
std::vector<ValueOrigin> find_origins(const History& history, const gdscript::Resolver& resolver,
                                      const std::vector<WrongValue>& values);

}  // namespace gdparity::commands::tracing
