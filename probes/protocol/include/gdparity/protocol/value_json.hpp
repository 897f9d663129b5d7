#pragma once

#include <string>
#include <string_view>

#include "gdparity/protocol/json_cursor.hpp"
#include "gdparity/protocol/value.hpp"

// Values as JSON with floats as bits, as docs/formats.md describes.
namespace gdparity {

/// Appends the value's one canonical spelling, so that equal text means equal values.
void write_json(std::string& out, const Value& value);
void write_json(std::string& out, const Array& elements);
std::string to_json(const Value& value);

/// Appends a plain JSON string, such as an object's key.
void write_json_string(std::string& out, std::string_view text);
/// Appends `,"key":value`.
void write_json_member(std::string& out, std::string_view key, const Value& value);
/// Whether a Dictionary with this key can be written as a JSON object.
bool is_object_key(const Value& key);

/// Reads the next value. A decimal such as 1.5 is a float, correctly rounded.
Value read_value(JsonCursor& cursor);
/// Reads text that holds exactly one value.
Value parse_value(std::string_view text);

/// What a JSON string stands for: `i:`, `f32:` and `f64:` mark numbers, `s:` marks text.
Value decode_string(std::string_view text);
/// What a number, `true`, `false` or `null` stands for.
Value decode_word(std::string_view word);
/// What a JSON object stands for: an engine type, a `$dict` or itself.
Value decode_object(Dictionary members);

}  // namespace gdparity
