#pragma once

#include "init/port/names.hpp"
#include "init/port/signatures.hpp"

namespace gdparity::commands::port {

/// How a language writes types and values. Each {} in a pattern stands for a type or a value.
struct Dialect {
  NameStyle style;
  /// By GDScript's name. "Variant" is any value, and "Callable" whatever cannot travel.
  std::map<std::string_view, std::string_view> types;
  std::string_view array;
  std::string_view dictionary;
  std::string_view reference;
  /// What stands before a name of the library, and between a scope and its member.
  std::string_view library;
  std::string_view scope;
  /// Where a member could hide a type, what stands before the library's and the port's.
  std::string_view library_in_full;
  std::string_view port_in_full;
  std::string_view construction;
  std::string_view generator;
  std::string_view container;
  std::string_view entry;
  /// A container, and a NodePath, where any value may stand.
  std::string_view boxed;
  std::string_view node_path;
  /// What follows an int there.
  std::string_view boxed_int;
  std::string_view cast;
  std::string_view null;
  std::string_view infinity;
  std::string_view not_a_number;
  std::string_view least_int;
  /// As `Vector2.UP`.
  std::string (*library_constant)(std::string_view);
};

/// Whether a driver can read and write values of this type.
bool travels(const Type& type);

/// In quotes, as both C++ and C# read it.
std::string string_literal(std::string_view text);

/// `start`, then the parts with commas, then `end`: on one line if that fits, else on several.
std::string wrapped(std::string_view start, const std::vector<std::string>& parts,
                    std::string_view end, std::size_t indent);

/// Writes what stands inside one class.
class Speller {
 public:
  Speller(const Dialect& dialect, const Names& names, const Values& values,
          const gdscript::Resolver& resolver, const gdscript::Class* scope)
      : dialect_(dialect), names_(names), values_(values), resolver_(resolver), scope_(scope) {}

  std::string type(const Type& type) const;
  /// The value must fit the type.
  std::string value(const Value& value, const Type& type, std::size_t indent = 0) const;
  /// An expression of the game, if it is a constant of this type or makes a generator.
  std::optional<std::string> expression(const gdscript::Node& node, const Type& type,
                                        std::size_t indent) const;

 private:
  std::string unhidden(const std::string& name, std::string_view in_full) const;
  std::string number(const Value& value, const Type& type) const;
  std::string shape(std::string_view name, std::span<const Value> parts) const;
  std::string container(const Value& value, const Type& type, std::size_t indent) const;

  const Dialect& dialect_;
  const Names& names_;
  const Values& values_;
  const gdscript::Resolver& resolver_;
  const gdscript::Class* scope_;
};

}  // namespace gdparity::commands::port
