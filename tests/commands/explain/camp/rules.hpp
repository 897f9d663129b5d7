#pragma once

#include <gdparity/godot/vector2i.hpp>

gd::Vector2i spot();
std::int64_t shipped();
