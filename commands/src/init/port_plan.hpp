#pragma once

#include <functional>
#include <map>

#include <gdscript/analysis.hpp>

#include "base/files.hpp"
#include "gdparity/protocol/value.hpp"

// What `init` and `add` found, as the writer of a port needs it.
namespace gdparity::commands {

/// Texts by their paths within the project's folder.
using FileTexts = std::map<std::string, std::string>;

struct PlannedParameter {
  std::string name;
  /// The type of the values that are sent: the declared one, else the one that passed the trial.
  /// An Array or a Dictionary has its elements' types.
  gdscript::Type type;
};

/// An autoload, or a class with static variables.
struct PlannedGlobal {
  /// Its key in a request's `state`.
  std::string name;
  const gdscript::Class* script = nullptr;
  bool is_autoload = true;
};

struct PlannedProbe {
  std::string name;
  const gdscript::Function* function = nullptr;
  /// The class of `self`: the function's own or, if that is abstract, a descendant. Null if static.
  const gdscript::Class* self = nullptr;
  /// Those that are sent. Any after them keep their defaults.
  std::vector<PlannedParameter> parameters;
  std::vector<PlannedGlobal> globals;
  /// Whether a trial saw it change an Array, a Dictionary or an object among its arguments.
  bool changes_arguments = false;
};

struct PlannedTable {
  /// Empty for one that only gives the port its values.
  std::string name;
  const gdscript::Class* script = nullptr;
  /// Godot's answer to `constants`.
  Dictionary values;
};

struct PortPlan {
  const gdscript::Analysis* analysis = nullptr;
  /// By script, in the order of its text. For `add`, only those of the scripts that are new.
  std::vector<PlannedProbe> probes;
  std::vector<PlannedTable> tables;
  /// Whether its scripts may have other probes, whose registrations must stay.
  bool keeps_stages = false;
  /// The minor version of the Godot that the port is to follow.
  int godot_minor = 0;
  /// Asks that Godot for the properties that one of its classes declares. Each name has a type, a
  /// first value, and whether a call can show it that the game does not name.
  std::function<Dictionary(std::string_view)> properties_of = {};
};

/// Those that the port needs, and that have a constant whose value only Godot can tell.
std::vector<const gdscript::Class*> scripts_with_unknown_constants(const PortPlan& plan);

struct Language;

/// The files that the port in the project's `folder` still lacks for this plan: all of them for
/// `init`. The caller writes them, and over a file that is there only if it is generated.
FileTexts port_files(const Language& language, const PortPlan& plan, const fs::path& folder);
bool is_generated(std::string_view path);

}  // namespace gdparity::commands
