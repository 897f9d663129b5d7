#include "scope.hpp"

// The counterpart of world/godot/enums.gd.
namespace gdparity::engine {
namespace {

#define NAMED(constant) Field(#constant, Int{Class::constant})

Value noise_constants(const Value& /*type*/) {
  using Class = gd::FastNoiseLite;
  return dictionary({NAMED(DISTANCE_EUCLIDEAN),
                     NAMED(DISTANCE_EUCLIDEAN_SQUARED),
                     NAMED(DISTANCE_HYBRID),
                     NAMED(DISTANCE_MANHATTAN),
                     NAMED(DOMAIN_WARP_BASIC_GRID),
                     NAMED(DOMAIN_WARP_FRACTAL_INDEPENDENT),
                     NAMED(DOMAIN_WARP_FRACTAL_NONE),
                     NAMED(DOMAIN_WARP_FRACTAL_PROGRESSIVE),
                     NAMED(DOMAIN_WARP_SIMPLEX),
                     NAMED(DOMAIN_WARP_SIMPLEX_REDUCED),
                     NAMED(FRACTAL_FBM),
                     NAMED(FRACTAL_NONE),
                     NAMED(FRACTAL_PING_PONG),
                     NAMED(FRACTAL_RIDGED),
                     NAMED(RETURN_CELL_VALUE),
                     NAMED(RETURN_DISTANCE),
                     NAMED(RETURN_DISTANCE2),
                     NAMED(RETURN_DISTANCE2_ADD),
                     NAMED(RETURN_DISTANCE2_DIV),
                     NAMED(RETURN_DISTANCE2_MUL),
                     NAMED(RETURN_DISTANCE2_SUB),
                     NAMED(TYPE_CELLULAR),
                     NAMED(TYPE_PERLIN),
                     NAMED(TYPE_SIMPLEX),
                     NAMED(TYPE_SIMPLEX_SMOOTH),
                     NAMED(TYPE_VALUE),
                     NAMED(TYPE_VALUE_CUBIC)});
}

Value grid_constants(const Value& /*type*/) {
  using Class = gd::AStarGrid2D;
  return dictionary({NAMED(CELL_SHAPE_ISOMETRIC_DOWN), NAMED(CELL_SHAPE_ISOMETRIC_RIGHT),
                     NAMED(CELL_SHAPE_SQUARE), NAMED(DIAGONAL_MODE_ALWAYS),
                     NAMED(DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE), NAMED(DIAGONAL_MODE_NEVER),
                     NAMED(DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES), NAMED(HEURISTIC_CHEBYSHEV),
                     NAMED(HEURISTIC_EUCLIDEAN), NAMED(HEURISTIC_MANHATTAN),
                     NAMED(HEURISTIC_OCTILE)});
}

Value tile_constants(const Value& /*type*/) {
  using Class = gd::TileSet;
  return dictionary({NAMED(CELL_NEIGHBOR_BOTTOM_CORNER),
                     NAMED(CELL_NEIGHBOR_BOTTOM_LEFT_CORNER),
                     NAMED(CELL_NEIGHBOR_BOTTOM_LEFT_SIDE),
                     NAMED(CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER),
                     NAMED(CELL_NEIGHBOR_BOTTOM_RIGHT_SIDE),
                     NAMED(CELL_NEIGHBOR_BOTTOM_SIDE),
                     NAMED(CELL_NEIGHBOR_LEFT_CORNER),
                     NAMED(CELL_NEIGHBOR_LEFT_SIDE),
                     NAMED(CELL_NEIGHBOR_RIGHT_CORNER),
                     NAMED(CELL_NEIGHBOR_RIGHT_SIDE),
                     NAMED(CELL_NEIGHBOR_TOP_CORNER),
                     NAMED(CELL_NEIGHBOR_TOP_LEFT_CORNER),
                     NAMED(CELL_NEIGHBOR_TOP_LEFT_SIDE),
                     NAMED(CELL_NEIGHBOR_TOP_RIGHT_CORNER),
                     NAMED(CELL_NEIGHBOR_TOP_RIGHT_SIDE),
                     NAMED(CELL_NEIGHBOR_TOP_SIDE),
                     NAMED(TILE_LAYOUT_DIAMOND_DOWN),
                     NAMED(TILE_LAYOUT_DIAMOND_RIGHT),
                     NAMED(TILE_LAYOUT_STACKED),
                     NAMED(TILE_LAYOUT_STACKED_OFFSET),
                     NAMED(TILE_LAYOUT_STAIRS_DOWN),
                     NAMED(TILE_LAYOUT_STAIRS_RIGHT),
                     NAMED(TILE_OFFSET_AXIS_HORIZONTAL),
                     NAMED(TILE_OFFSET_AXIS_VERTICAL),
                     NAMED(TILE_SHAPE_HALF_OFFSET_SQUARE),
                     NAMED(TILE_SHAPE_HEXAGON),
                     NAMED(TILE_SHAPE_ISOMETRIC),
                     NAMED(TILE_SHAPE_SQUARE)});
}

Value gradient_constants(const Value& /*type*/) {
  using Class = gd::Gradient;
  return dictionary({NAMED(GRADIENT_COLOR_SPACE_LINEAR_SRGB), NAMED(GRADIENT_COLOR_SPACE_OKLAB),
                     NAMED(GRADIENT_COLOR_SPACE_SRGB), NAMED(GRADIENT_INTERPOLATE_CONSTANT),
                     NAMED(GRADIENT_INTERPOLATE_CUBIC), NAMED(GRADIENT_INTERPOLATE_LINEAR)});
}

#undef NAMED

}  // namespace

void add_enums(Driver& driver) {
  Scope(driver, "FastNoiseLite").add("constants", noise_constants);
  Scope(driver, "AStarGrid2D").add("constants", grid_constants);
  Scope(driver, "TileSet").add("constants", tile_constants);
  Scope(driver, "Gradient").add("constants", gradient_constants);
}

}  // namespace gdparity::engine
