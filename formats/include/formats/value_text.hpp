#pragma once

#include <optional>
#include <string>

#include "base/text.hpp"
#include "gdparity/protocol/value.hpp"

// Values for people to read.
namespace gdparity::inline formats {

/// The value as GDScript would spell it, with the shortest decimals that give its bits back.
/// Text longer than `limit` ends in "...".
std::string describe(const Value& value, std::size_t limit = std::string::npos);

/// A number's bits: "f32:3dcccccd", "f64:3fb999999999999a" or "0x2a". Empty for other values.
std::string describe_bits(const Value& value);

/// Whether a float of either width has exactly a float32's value.
bool fits_float32(const Value& value);

/// How many floats lie from one to the other: float32s where both fit float32, else float64s.
/// Nothing unless both are floats and neither is NaN.
std::optional<std::uint64_t> ulp_distance(const Value& a, const Value& b);

/// A count with thousands separators, and its noun in the right number: "2,500 cases".
std::string counted(std::uint64_t count, std::string_view noun = {});

/// An int, or a float that holds a whole number exactly: Godot's JSON turns 12 into 12.0.
std::optional<std::int64_t> whole_number(const Value& value);

}  // namespace gdparity::inline formats
