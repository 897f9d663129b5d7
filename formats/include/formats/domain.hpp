#pragma once

#include <map>
#include <optional>

#include "formats/document.hpp"

namespace gdparity::inline formats {

/// Where an object comes from, before its fields are set.
struct ObjectSource {
  /// A class_name, a script's path, "path:Inner" or an engine class. Empty where the rest says it.
  std::string class_name;
  /// The name of an autoload, or of a class whose static variables are meant; else empty.
  std::string global;
  /// Globs of the game's resource files to start from.
  std::vector<std::string> files;
  /// A scene to instantiate it from, and its path in there.
  std::string scene;
  std::string node;
  /// Whether it is put in the tree, once.
  bool ready = false;
  /// For its constructor. Without them, an `_init` that has parameters is not run.
  std::optional<Array> arguments;

  bool operator==(const ObjectSource&) const = default;
};

/// The values that one input may take, as docs/project.md describes.
struct Domain {
  enum class Kind : std::uint8_t {
    kBool,
    kInt,
    kFloat,
    kFloat32,
    kString,
    /// Any number of `parts[0]`; packed where `engine` is set.
    kArray,
    /// One value of each of `parts`; a vector or the like where `engine` is set.
    kTuple,
    /// A Dictionary with the keys `names` and one value of each of `parts`.
    kRecord,
    /// A Dictionary from any number of `parts[0]` to `parts[1]`.
    kMap,
    kOneOf,
    kAnyOf,
    /// An object from `source`, with the fields `names` and one value of each of `parts`.
    kObject,
    /// The object that stands at `path` in the same case.
    kSameAs
  };

  Kind kind = Kind::kInt;
  const EngineType* engine = nullptr;
  std::int64_t min_int = INT64_MIN;
  std::int64_t max_int = INT64_MAX;
  /// Set for both if either is given.
  std::optional<double> min;
  std::optional<double> max;
  /// Numbers are multiples of this, counted from the minimum if there is one.
  std::optional<double> step;
  /// No NaN or infinity. A bound implies it.
  bool finite = false;
  std::size_t min_size = 0;
  std::size_t max_size = 24;
  /// The characters of a String, each in UTF-8; empty for any.
  std::vector<std::string> alphabet;
  /// The choices of `kOneOf`; for the other kinds, values to try as well.
  Array values;
  std::vector<Domain> parts;
  std::vector<std::string> names;
  /// How many of a record's last keys may be missing.
  std::size_t optional_keys = 0;
  /// Whether a map has all the choices of `parts[0]` as its keys, in their order.
  bool has_listed_keys = false;
  ObjectSource source;
  /// Its first step is "self", a global's name or an argument's index.
  std::string path;

  /// The static type that GDScript would give it, or "Variant".
  std::string gdscript_type() const;
  /// Whether it, or any part of it, is an object.
  bool has_objects() const;
  /// Whether a number lies within the bounds and on the step. Other values never do.
  bool holds_number(const Value& value) const;

  bool operator==(const Domain&) const = default;
};

/// The entries of a project's "domains", by name.
using NamedDomains = std::map<std::string, Node, std::less<>>;

/// The same for two values that a Dictionary takes for one key.
std::string dictionary_key(const Value& key);

/// Adds the members of a "domains" key, and checks each.
void add_named_domains(const std::vector<Node>& domains, NamedDomains& named);

/// Reads the domains of one declaration.
class DomainReader {
 public:
  explicit DomainReader(const NamedDomains& named) : named_(named) {}

  Domain read(const Node& node);
  std::vector<Domain> read_each(const std::vector<Node>& nodes);
  /// An object whose class need not be given: `self`, or a global.
  Domain read_object(const Node& node);
  /// The named domains that it came across, as text for a digest.
  std::string definitions() const;

 private:
  Domain read_named(const Node& name, Domain (DomainReader::*read_as)(const Node&));

  const NamedDomains& named_;
  std::map<std::string, const Node*> used_;
  std::vector<std::string> open_;
  std::size_t expansions_ = 0;
};

}  // namespace gdparity::inline formats
