#include "path_rules.hpp"

// The counterpart of world/godot/grids.gd.
namespace gdparity::engine {
namespace {

Int number_of_cell(gd::Vector2i cell) { return gd::absi(cell.x + cell.y * 7); }

struct EstimatedGrid : gd::AStarGrid2D {
  double _estimate_cost(gd::Vector2i from, gd::Vector2i end) override {
    return rules.answer(1, number_of_cell(from), number_of_cell(end));
  }
  PathRules rules;
};

struct SteeredGrid : EstimatedGrid {
  double _compute_cost(gd::Vector2i from, gd::Vector2i to) override {
    return rules.answer(0, number_of_cell(from), number_of_cell(to));
  }
};

Value walk_grid(gd::AStarGrid2D& grid, gd::Rect2i region, const Value& modes, const Value& plan) {
  grid.set_region(region);
  grid.set_diagonal_mode(whole(modes, 0));
  grid.set_default_compute_heuristic(whole(modes, 1));
  grid.set_default_estimate_heuristic(whole(modes, 2));
  grid.set_jumping_enabled(modes.as_array().at(3).as_bool());
  grid.update();
  gd::RandomNumberGenerator rng(whole(plan, 3));
  const auto pick = [&] {
    const Int draw = rng.randi();
    return region.position + gd::Vector2i(draw % region.size.x, (draw >> 16) % region.size.y);
  };
  for (Int wall = 0; wall < region.get_area() * whole(plan, 0) / 100; ++wall) {
    grid.set_point_solid(pick());
  }
  for (Int weight = 0; weight < region.get_area() * whole(plan, 1) / 100; ++weight) {
    grid.set_point_weight_scale(pick(), kPathWeights[weight % whole(plan, 2)]);
  }
  Array found;
  for (int query = 0; query < 3; ++query) {
    const gd::Vector2i from = pick();
    const gd::Vector2i to = pick();
    grid.set_point_solid(from, query == 2 && grid.is_point_solid(from));
    Array cells;
    for (const gd::Vector2i cell : grid.get_id_path(from, to, query != 1 && has_partial_paths())) {
      cells.emplace_back((cell.y - region.position.y) * 100 + cell.x - region.position.x);
    }
    found.emplace_back(std::move(cells));
  }
  return found;
}

Value steered_grid_paths(gd::Rect2i region, const Value& modes, const Value& plan,
                         const Value& costs, bool both) {
  SteeredGrid steered;
  EstimatedGrid estimated;
  EstimatedGrid& grid = both ? steered : estimated;
  grid.rules.costs = costs.as_array();
  const Value found = walk_grid(grid, region, modes, plan);
  return list(found, grid.rules.asked);
}

Value grid_cells(gd::Rect2i region, Int shape, gd::Vector2 size, gd::Vector2 offset,
                 gd::Rect2i patch, double weight) {
  gd::AStarGrid2D grid;
  Array seen = {grid.is_dirty()};
  grid.set_region({region.position, {}});
  grid.set_size(region.size);
  grid.update();
  grid.set_point_solid(region.position);
  grid.set_cell_shape(shape);
  grid.set_cell_size(size);
  grid.set_offset(offset);
  seen.emplace_back(grid.is_dirty());
  grid.update();
  const gd::Vector2i last = region.get_end() - gd::Vector2i::ONE;
  seen.push_back(to_value(grid.get_point_path(last, region.position, true)));
  patch.position += region.position;
  grid.fill_solid_region(patch);
  grid.fill_weight_scale_region(patch.grow(1), weight);
  const gd::Vector2i end = patch.get_end();
  for (const auto& data : grid.get_point_data_in_region({end - gd::Vector2i::ONE, {2, 1}})) {
    seen.push_back(list(data.id, data.position, data.solid, data.weight_scale));
  }
  const Value rest = list(grid.get_point_position(last), grid.get_point_weight_scale(last),
                          grid.is_point_solid(last), grid.is_in_bounds(end.x, end.y),
                          grid.is_in_boundsv(patch.position), grid.get_region(), grid.get_size(),
                          grid.get_cell_shape(), grid.get_cell_size(), grid.get_offset(),
                          grid.get_diagonal_mode(), grid.get_default_compute_heuristic(),
                          grid.get_default_estimate_heuristic(), grid.is_jumping_enabled());
  grid.clear();
  return list(Value(seen), rest, grid.get_region(), grid.is_dirty());
}

}  // namespace

void add_grids(Driver& driver) {
  const Scope scope(driver, "AStarGrid2D");
  scope.add("cells", grid_cells);
  scope.add("_compute_cost", steered_grid_paths);
  scope.add("get_id_path", [](gd::Rect2i region, const Value& modes, const Value& plan) {
    gd::AStarGrid2D grid;
    return walk_grid(grid, region, modes, plan);
  });
}

}  // namespace gdparity::engine
