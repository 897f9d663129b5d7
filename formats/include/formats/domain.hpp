#pragma once

#include <optional>

#include "formats/document.hpp"

namespace gdparity::inline formats {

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
    kAnyOf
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

  /// The static type that GDScript would give it, or "Variant".
  std::string gdscript_type() const;
  /// Whether a number lies within the bounds and on the step. Other values never do.
  bool holds_number(const Value& value) const;

  bool operator==(const Domain&) const = default;
};

Domain read_domain(const Node& node);

}  // namespace gdparity::inline formats
