#pragma once

#include "init/port/words.hpp"
#include "init/port_plan.hpp"

namespace gdparity::commands::port {

/// The driver kits write each entry of a field of this name as `$Name`.
inline constexpr std::string_view kSceneChildren = "$";

/// An add-on is large, and seldom part of the rules.
inline bool is_of_addon(std::string_view path) { return path.starts_with("res://addons/"); }

struct Property {
  /// As a case has it.
  std::string name;
  gdscript::Type type;
  /// Null if it starts as its type does.
  Value first = {};
};

/// All that a case can carry or change of an object, beyond its script's variables.
class Properties {
 public:
  explicit Properties(const PortPlan& plan);

  /// Without those that the class inherits.
  const std::vector<Property>& of(std::string_view engine_class) const;
  /// Those whose objects the game's scripts, scenes and resources can make.
  const Words& classes() const { return classes_; }
  /// Whether the game calls `duplicate` on a Resource.
  bool duplicates() const { return duplicates_; }
  /// Whether it asks for a time that a case can give.
  bool reads_clock() const { return reads_clock_; }

 private:
  void add_traces(std::string_view engine_class, std::vector<Property>& to) const;

  const PortPlan& plan_;
  /// The words of the game's scripts, and the properties among them.
  Words words_;
  Words named_;
  Words classes_;
  bool duplicates_ = false;
  bool reads_clock_ = false;
  mutable std::map<std::string, std::vector<Property>, std::less<>> known_;
};

}  // namespace gdparity::commands::port
