#pragma once

#include "gdparity/protocol/value.hpp"

// Values as Godot's var_to_bytes and FileAccess.store_var spell them, on a little-endian machine.
namespace gdparity::inline formats {

/// Appends the value with its length before it, for `FileAccess.get_var`.
void store_variant(std::string& out, const Value& value);

/// Reads what `var_to_bytes` wrote. An object, or anything else that is no value, throws.
Value read_variant(std::string_view bytes);

/// A value of a file. A Value takes up to 40 times the memory of its bytes, so a large container is
/// split: it is checked, and then read part by part.
struct StoredValue {
  static constexpr std::size_t kLargestWhole = 1 << 16;

  Value whole;
  /// If it is split: the bytes of the parts that are not taken yet, and its `Variant.Type`.
  std::string_view parts;
  std::uint8_t type = 0;
  /// Whether `is_object_key` holds for all of its keys.
  bool has_object_keys = true;

  bool is_split() const { return type != 0; }
  bool has_keys() const;
  /// Null for an Array or a Dictionary.
  const EngineType* packed_type() const;
  /// In a Dictionary, a key comes before each part.
  Value take_key();
  StoredValue take_part();
};

/// Reads one record of a file, of which no byte may be left over.
StoredValue read_stored_variant(std::string_view bytes,
                                std::size_t largest_whole = StoredValue::kLargestWhole);

}  // namespace gdparity::inline formats
