#pragma once

#include "init/port_plan.hpp"

namespace gdparity::commands::port {

using gdscript::Kind;
using gdscript::Type;

/// The values of constants, and those that variables start with.
class Values {
 public:
  explicit Values(const PortPlan& plan);

  /// The kConstant or kEnumValue behind a key of a script's table, or null.
  const gdscript::Node* declaration(const gdscript::Class& script, std::string_view key) const;
  /// Of a constant or an expression: Godot's value if it gave one, else what the text alone gives.
  std::optional<Value> of(const gdscript::Node& node, int depth = 0) const;
  /// The narrowest type of a value, with the enums that its text names.
  Type type_of(const Value& value, const gdscript::Node* text) const;

 private:
  std::optional<Array> of_each(std::span<const gdscript::Node* const> nodes, int depth) const;
  std::optional<Value> constructed(const gdscript::Node& call, int depth) const;

  const gdscript::Resolver& resolver_;
  std::unordered_map<const gdscript::Node*, Value> recorded_;
};

/// Whether a variable of this type can hold the value. A declared float converts an int.
bool fits(const Value& value, const Type& type, bool converts);

}  // namespace gdparity::commands::port
