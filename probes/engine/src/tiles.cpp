#include "scope.hpp"

// The counterpart of world/godot/tiles.gd.
namespace gdparity::engine {
namespace {

using TileForm = std::vector<Int>;

gd::TileMapLayer make_tile_map(const TileForm& form, gd::Vector2i size) {
  gd::TileSet tiles;
  tiles.set_tile_shape(form.at(0));
  tiles.set_tile_layout(form.at(1));
  tiles.set_tile_offset_axis(form.at(2));
  tiles.set_tile_size(size);
  gd::TileMapLayer map;
  map.set_tile_set(tiles);
  return map;
}

/// Asks for every neighbour, so that one too many shows as well as one too few.
Value tile_neighbors(const TileForm& form, gd::Vector2i cell) {
  const gd::TileMapLayer map = make_tile_map(form, gd::Vector2i::ONE);
  Array steps;
  for (int neighbor = 0; neighbor < 16; ++neighbor) {
    try {
      const gd::Vector2i step = map.get_neighbor_cell(cell, neighbor) - cell;
      steps.emplace_back(step.x * 10 + step.y);
    } catch (const gd::Error&) {
      continue;
    }
  }
  return list(Value(steps), map.get_surrounding_cells(cell));
}

Value tile_properties(const gd::TileSet& tiles) {
  return list(tiles.get_tile_shape(), tiles.get_tile_layout(), tiles.get_tile_offset_axis(),
              tiles.get_tile_size());
}

}  // namespace

void add_tiles(Driver& driver) {
  const Scope scope(driver, "TileMapLayer");
  scope.add("get_neighbor_cell", tile_neighbors);
  scope.add("map_to_local", [](const TileForm& form, gd::Vector2i size, gd::Vector2i cell) {
    return make_tile_map(form, size).map_to_local(cell);
  });
  scope.add("local_to_map", [](const TileForm& form, gd::Vector2i size, gd::Vector2 local) {
    const gd::TileMapLayer map = make_tile_map(form, size);
    return list(map.local_to_map(local), map.local_to_map(local * gd::Vector2(size) / 8));
  });
  Scope(driver, "TileSet").add("properties", [](const TileForm& form, gd::Vector2i size) {
    return list(tile_properties({}), tile_properties(make_tile_map(form, size).get_tile_set()));
  });
}

}  // namespace gdparity::engine
