#pragma once

// Godot's numerics without the engine. Every name in namespace `gd` is GDScript's own.

#include <gdparity/godot/angle.hpp>
#include <gdparity/godot/array.hpp>
#include <gdparity/godot/comparison.hpp>
#include <gdparity/godot/dictionary.hpp>
#include <gdparity/godot/from_components.hpp>
#include <gdparity/godot/global_random.hpp>
#include <gdparity/godot/hash.hpp>
#include <gdparity/godot/integer.hpp>
#include <gdparity/godot/interpolation.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/parse.hpp>
#include <gdparity/godot/random_number_generator.hpp>
#include <gdparity/godot/rect.hpp>
#include <gdparity/godot/remainder.hpp>
#include <gdparity/godot/rounding.hpp>
#include <gdparity/godot/sort.hpp>
#include <gdparity/godot/str.hpp>
#include <gdparity/godot/string/digest.hpp>
#include <gdparity/godot/string/format.hpp>
#include <gdparity/godot/string/numbers.hpp>
#include <gdparity/godot/string/split.hpp>
#include <gdparity/godot/transcendental.hpp>
#include <gdparity/godot/transform2d.hpp>
#include <gdparity/godot/transform3d.hpp>
#include <gdparity/godot/variant/byte_reader.hpp>
#include <gdparity/godot/variant/byte_writer.hpp>
#include <gdparity/godot/variant/json.hpp>
#include <gdparity/godot/variant/text_reader.hpp>
#include <gdparity/godot/variant/text_writer.hpp>
#include <gdparity/godot/vector2.hpp>
#include <gdparity/godot/vector2i.hpp>
#include <gdparity/godot/vector3.hpp>
#include <gdparity/godot/vector3i.hpp>
#include <gdparity/godot/vector4i.hpp>
