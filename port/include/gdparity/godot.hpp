#pragma once

// Godot's numerics without the engine. Every name in namespace `gd` is GDScript's own.

#include <gdparity/godot/global_random.hpp>
#include <gdparity/godot/random_number_generator.hpp>
