#pragma once

#include "gdparity/protocol/value.hpp"

// Values as Godot's var_to_bytes and FileAccess.store_var spell them, on a little-endian machine.
namespace gdparity::inline formats {

/// Appends the value with its length before it, for `FileAccess.get_var`.
void store_variant(std::string& out, const Value& value);

/// Reads what `var_to_bytes` wrote. An object, or anything else that is no value, throws.
Value read_variant(std::string_view bytes);
/// The same for one record of a file, of which no byte may be left over.
Value read_stored_variant(std::string_view bytes);

}  // namespace gdparity::inline formats
