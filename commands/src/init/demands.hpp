#pragma once

#include <unordered_set>

#include <gdscript/clock.hpp>

namespace gdparity::commands {

/// Whether the type says no more than `$Path` does.
inline bool is_any_node(const gdscript::Type& type) {
  return !type.known() || (type.name == "Node" && type.script == nullptr);
}

inline bool reads_children(std::string_view method) {
  return method == "get_children" || method == "get_child" || method == "get_child_count";
}

/// What a function, with all that it calls, asks of the objects that it meets.
class Demands {
 public:
  Demands(const gdscript::Analysis& analysis, const gdscript::Reach& reach);

  bool reaches(const gdscript::Function* function) const { return functions_.contains(function); }
  bool writes(const gdscript::Field& field) const { return written_.contains(&field); }

  /// Whether it makes nodes of any scene.
  bool instantiates() const { return instantiates_; }

  /// The stored variables that it uses of an object of this class, or of the class itself.
  std::vector<const gdscript::Field*> fields_of(const gdscript::Class& owner,
                                                bool are_static) const;
  /// The engine's properties that it uses of such an object, with their types.
  std::vector<std::pair<std::string, gdscript::Type>> properties_of(
      const gdscript::Type& type) const;
  /// Whether such an object looks for nodes or asks for the tree, beyond its @onready fields.
  bool needs_tree(const gdscript::Class& owner) const;
  /// The class, this or a base, as which it has its children counted or gone through. Else null.
  const gdscript::Class* as_parent(const gdscript::Class& owner) const;

  /// Whether it may have an effect that the probe of a function without objects would not see.
  bool acts_unseen() const;

  bool uses(const gdscript::Autoload& autoload) const { return autoloads_.contains(&autoload); }
  const std::vector<const gdscript::Class*>& classes_with_statics() const { return statics_; }
  bool reads(const gdscript::ClockField& field) const { return clock_.contains(field.name); }

 private:
  bool is_typed_field(const gdscript::Fact& fact) const;
  void add_autoloads_by_path();
  void add_clock(const gdscript::Reach& reach);
  void add_duplicated();
  void add_copied(const gdscript::Class& original);
  void add_field(const gdscript::Fact& fact);

  const gdscript::Analysis& analysis_;
  std::unordered_set<const gdscript::Function*> functions_;
  std::unordered_set<const gdscript::Field*> used_;
  std::unordered_set<const gdscript::Field*> written_;
  std::vector<const gdscript::Fact*> properties_;
  std::unordered_set<const gdscript::Class*> in_tree_;
  std::vector<const gdscript::Class*> parents_;
  std::unordered_set<const gdscript::Autoload*> autoloads_;
  std::vector<const gdscript::Class*> statics_;
  std::unordered_set<std::string_view> clock_;
  bool acts_unseen_ = false;
  bool instantiates_ = false;
};

}  // namespace gdparity::commands
