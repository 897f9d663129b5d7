// Geometry2D and Geometry3D. What returns an array is a template, so that only a caller compiles
// it.
#pragma once

#include <gdparity/godot/geometry/atlas.hpp>
#include <gdparity/godot/geometry/convex_parts.hpp>
#include <gdparity/godot/geometry/hulls.hpp>
#include <gdparity/godot/geometry/lines2d.hpp>
#include <gdparity/godot/geometry/lines3d.hpp>
#include <gdparity/godot/geometry/polygons.hpp>
#include <gdparity/godot/geometry/tetrahedra.hpp>
