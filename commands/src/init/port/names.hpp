#pragma once

#include "init/port/properties.hpp"
#include "init/port/values.hpp"

namespace gdparity::commands::port {

/// How a language names things.
struct NameStyle {
  std::string (*member)(std::string_view);
  std::string (*constant)(std::string_view);
  std::string (*parameter)(std::string_view);
  /// Keywords, macros, and what the written code itself relies on.
  Words reserved;
  /// Whether a member or parameter would hide a class, or a parameter a member, of its name.
  bool minds_hiding = false;
};

/// Whether the library has this class of the engine.
bool is_in_library(std::string_view engine_class);
/// What an object's class extends in the port. Object extends nothing.
std::optional<Type> base_of(const Type& type);

/// A name for all that a game declares. They follow from its text alone, so that what `add` writes
/// fits what is there.
class Names {
 public:
  Names(const gdscript::Game& game, const Properties& properties, const NameStyle& style);

  /// Of a class or an enum.
  std::string of(const Type& type) const;
  /// Of a class's member, an accessor or an enum's member.
  const std::string& of(const gdscript::Node& declaration) const { return names_.at(&declaration); }
  const std::string& of(const gdscript::Autoload& autoload) const { return names_.at(&autoload); }
  /// The method that raises a signal, where a language needs one.
  const std::string& emitter(const gdscript::Node& signal) const { return emitters_.at(&signal); }
  /// The struct of a class's static variables.
  const std::string& statics(const gdscript::Class& owner) const {
    return names_.at(&owner.fields);
  }
  /// The struct of the global `Time`.
  const std::string& clock() const { return clock_; }
  std::string property(std::string_view engine_class, std::string_view name) const;
  /// For a method of `owner`, which may need more than the function declares.
  std::vector<std::string> parameters(const gdscript::Node& function, std::size_t count,
                                      const gdscript::Class& owner) const;

  /// With the inherited ones.
  const Words& members(const gdscript::Class& owner) const { return members_.at(&owner); }

 private:
  void name_globals();
  std::string claim_global(const std::string& wanted);
  std::string claim(const std::string& wanted, Words& taken) const;
  void name_members(const gdscript::Class& owner);
  void name_member(const gdscript::Class& owner, const gdscript::Node& member, Words& taken);

  const gdscript::Game& game_;
  const Properties& properties_;
  const NameStyle& style_;
  std::unordered_map<const void*, std::string> names_;
  std::unordered_map<const gdscript::Node*, std::string> emitters_;
  std::unordered_map<const gdscript::Class*, Words> members_;
  std::string clock_;
  Words globals_;
  /// In lower case and without underscores, since they also name files.
  Words folded_globals_;
};

/// The function that this one overrides, or null.
const gdscript::Function* overridden(const gdscript::Game& game,
                                     const gdscript::Function& function);

}  // namespace gdparity::commands::port
