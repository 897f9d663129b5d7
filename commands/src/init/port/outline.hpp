#pragma once

#include "init/port/spelling.hpp"

// A port's classes in the words of its language, before they are laid out as files.
namespace gdparity::commands::port {

/// A constant, a field or a parameter.
struct Variable {
  Type type;
  std::string spelled_type;
  std::string name;
  /// GDScript's name.
  std::string original;
  /// Empty if it has none that could be written.
  std::string value;
  /// What the porter must know beyond that.
  std::string note;
  bool is_changed = false;

  /// A number, a bool or an enum.
  bool is_scalar() const { return type.is_number() || type.name == "bool"; }
};

/// A function or a signal.
struct Method {
  const gdscript::Node* node = nullptr;
  std::string name;
  Signature::Dispatch dispatch = Signature::Dispatch::kPlain;
  Variable result;
  std::vector<Variable> parameters;
  /// Its script and line.
  std::string place;
  /// The method that raises a signal, where a language needs one.
  std::string emitter = {};

  /// Its place, and the defaults of the original that the language cannot give it.
  std::string heading(bool (*has_default)(const Method&, std::size_t)) const;
};

struct Struct {
  std::string name;
  /// Its `@class`.
  std::string original;
  /// Empty for the base of all.
  std::string base;
  /// Null for a class of the engine.
  const gdscript::Class* source = nullptr;
  std::vector<Variable> constants;
  std::vector<Variable> fields;
  /// Its static variables, and the type that holds them.
  std::vector<Variable> statics;
  std::string statics_type;
  std::vector<Method> signals;
  std::vector<Method> methods;
  /// About the constants that are left out.
  std::vector<std::string> notes;
  /// If it needs `duplicate`, what that does to a new object of a script: "art = art",
  /// "set_hp(hp)".
  std::optional<std::vector<std::string>> copies;

  /// Whether it is the engine's Node.
  bool is_node() const { return source == nullptr && original == "Node"; }
};

struct Enumeration {
  std::string name;
  std::string place;
  /// Each as "NAME = value".
  std::vector<std::string> members;
};

/// An autoload, or the object that holds a class's static variables.
struct Global {
  std::string original;
  std::string type;
  bool is_autoload = true;
  std::string name;
  std::vector<Variable> statics = {};
};

class Outliner {
 public:
  Outliner(const PortPlan& plan, const Dialect& dialect);

  const Names& names() const { return names_; }
  const Values& values() const { return values_; }
  const Properties& properties() const { return properties_; }
  Struct whole(const gdscript::Class& owner) const;
  /// Only what a case can hold of it: fields, properties and signals.
  Struct bare(const Type& type) const;
  Method method(const gdscript::Function& function) const;
  /// The global `Time`, as the static variables of a class.
  Struct clock() const;
  /// Every named enum of the game.
  std::vector<Enumeration> enumerations() const;

 private:
  Speller speller(const gdscript::Class* scope) const {
    return {dialect_, names_, values_, resolver_, scope};
  }
  Struct empty(const Type& type) const;
  std::vector<std::string> copies(const gdscript::Class* owner, bool has_setters) const;
  Variable variable(const gdscript::Node& node, const Type& type, std::string name,
                    const gdscript::Class& scope) const;
  Variable field(const gdscript::Field& field) const;
  Method method(const gdscript::Node& node, const Signature& signature) const;
  void add_constant(const gdscript::Node& node, Struct& to) const;

  const gdscript::Game& game_;
  const gdscript::Resolver& resolver_;
  const Dialect& dialect_;
  const Properties properties_;
  const Names names_;
  const Values values_;
  const Signatures signatures_;
};

/// One line. The game's own text cannot end the comment or continue it.
std::string comment(std::string_view text);
/// With its indent and its end, or nothing for no text.
std::string comment_line(std::string_view text, std::size_t indent);
std::string comment_lines(const std::vector<std::string>& texts, std::size_t indent);

}  // namespace gdparity::commands::port
