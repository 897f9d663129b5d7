#pragma once

#include "init/port/outline.hpp"

namespace gdparity::commands::port {

/// The person's files, which are written once, and those that `add` writes again.
inline constexpr std::string_view kRulesFolder = "port/rules/";
inline constexpr std::string_view kGeneratedFolder = "port/generated/";
inline constexpr std::string_view kGeneratedNote =
    "// Written by gdparity, and again by `gdparity add`: edits here do not last.\n";

/// A probe with the method that answers it.
struct Registration {
  std::string name;
  /// The classes of `self`, which is empty for a static function, and of the method.
  std::string self;
  std::string owner;
  Method method;
  /// How many arguments a case has.
  std::size_t sent = 0;

  /// Whether the method takes just what a case has.
  bool is_direct() const;

  /// A parameter, as a lambda around the method deals with it.
  struct Argument {
    const Variable& parameter;
    bool is_sent = false;
    /// Whether what is sent can be passed on.
    bool is_given = false;
  };
  /// Up to those that the case leaves to their defaults.
  std::vector<Argument> arguments(bool (*has_default)(const Method&, std::size_t)) const;
};

/// What one script adds to the driver.
struct Stage {
  std::string name;
  std::vector<Registration> probes;
  /// Empty if it has no table.
  std::string table;
  /// Each key of the table, with the port's name for that constant.
  std::vector<std::pair<std::string, std::string>> constants;
  /// About what the port's files no longer declare.
  std::vector<std::string> notes;

  /// The call that registers its table, then its notes. In `start`, {} is the table's name.
  std::string last_lines(std::string_view start, std::string_view entry, std::string_view end,
                         std::size_t indent) const;
};

/// All that the generated files say, for the port as it is with the new classes.
struct Contents {
  /// Those with files of their own, bases first, and with only what those files declare.
  std::vector<Struct> classes;
  /// The engine's classes, and the game's whose methods no probe needs. Bases first.
  std::vector<Struct> engine_classes;
  std::vector<Struct> placeholders;
  std::vector<Enumeration> enumerations;
  std::vector<Global> globals;
  /// It has no static variables unless the game reads the clock.
  Struct clock;
  std::vector<Stage> new_stages;
  std::set<std::string> stage_names;
};

/// Lays a port out as the files of one language. Paths start at the project's folder.
struct Writer {
  Dialect dialect;
  /// A class's files, of which the first declares it.
  std::vector<std::string> (*paths)(const std::string& class_name);
  FileTexts (*rules)(const Struct&);
  FileTexts (*generated)(const Contents&);
};

const Writer& cpp_writer();
const Writer& csharp_writer();

/// Where a stage's registrations go, without the file's ending.
std::string stage_path(std::string_view name);

/// Files for the classes that the plan needs and `folder` lacks, and the generated ones.
FileTexts write_port(const Writer& writer, const PortPlan& plan, const fs::path& folder);

}  // namespace gdparity::commands::port
