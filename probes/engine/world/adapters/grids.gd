extends RefCounted
## AStarGrid2D, with random walls and weights.

const Graphs := preload("res://gdparity_adapters/graphs.gd")


## Keeps the built-in cost of a step.
class Estimated extends AStarGrid2D:
	var rules: Graphs.Rules

	func _estimate_cost(from_id: Vector2i, end_id: Vector2i) -> float:
		return rules.answer(1, absi(from_id.x + from_id.y * 7), absi(end_id.x + end_id.y * 7))


class Steered extends Estimated:
	func _compute_cost(from_id: Vector2i, to_id: Vector2i) -> float:
		return rules.answer(0, absi(from_id.x + from_id.y * 7), absi(to_id.x + to_id.y * 7))


static func pick(region: Rect2i, rng: RandomNumberGenerator) -> Vector2i:
	var draw := rng.randi()
	return region.position + Vector2i(draw % region.size.x, (draw >> 16) % region.size.y)


## `modes` is the diagonal mode, the two heuristics, and whether to jump. `plan` is the walls for
## each 100 cells, the same for weights, how many of Graphs.WEIGHTS they use, and their seed.
static func walk(grid: AStarGrid2D, region: Rect2i, modes: Array, plan: Array) -> Array:
	grid.region = region
	grid.diagonal_mode = modes[0]
	grid.default_compute_heuristic = modes[1]
	grid.default_estimate_heuristic = modes[2]
	grid.jumping_enabled = modes[3]
	grid.update()
	var rng := RandomNumberGenerator.new()
	rng.seed = plan[3]
	for wall: int in region.get_area() * plan[0] / 100:
		grid.set_point_solid(pick(region, rng))
	for weight: int in region.get_area() * plan[1] / 100:
		grid.set_point_weight_scale(pick(region, rng), Graphs.WEIGHTS[weight % plan[2]])
	var found := []
	for query: int in 3:
		var from := pick(region, rng)
		var to := pick(region, rng)
		grid.set_point_solid(from, query == 2 and grid.is_point_solid(from))
		# As numbers, because a list of vectors takes four times the room.
		var cells := []
		for cell: Vector2i in grid.callv(&"get_id_path", [from, to] + Graphs.partial(query != 1)):
			cells.append((cell.y - region.position.y) * 100 + cell.x - region.position.x)
		found.append(cells)
	return found


static func paths(region: Rect2i, modes: Array, plan: Array) -> Array:
	return walk(AStarGrid2D.new(), region, modes, plan)


static func steered_paths(
	region: Rect2i, modes: Array, plan: Array, costs: Array, both: bool
) -> Array:
	var grid := Steered.new() if both else Estimated.new()
	grid.rules = Graphs.Rules.new()
	grid.rules.costs = costs
	return [walk(grid, region, modes, plan), grid.rules.asked]


static func cells(
	region: Rect2i, shape: int, size: Vector2, offset: Vector2, patch: Rect2i, weight: float
) -> Array:
	var grid := AStarGrid2D.new()
	var seen := [grid.is_dirty()]
	grid.region = Rect2i(region.position, Vector2i.ZERO)
	grid.size = region.size
	grid.update()
	grid.set_point_solid(region.position)
	grid.set(&"cell_shape", shape)
	grid.cell_size = size
	grid.offset = offset
	seen.append(grid.is_dirty())
	grid.update()
	var last := region.end - Vector2i.ONE
	seen.append(grid.callv(&"get_point_path", [last, region.position, true]))
	patch.position += region.position
	grid.fill_solid_region(patch)
	grid.fill_weight_scale_region(patch.grow(1), weight)
	var corner := Rect2i(patch.end - Vector2i.ONE, Vector2i(2, 1))
	for data: Dictionary in grid.get_point_data_in_region(corner):
		seen.append(data.values())
	var rest := [
		grid.get_point_position(last), grid.get_point_weight_scale(last), grid.is_point_solid(last),
		grid.is_in_bounds(patch.end.x, patch.end.y), grid.is_in_boundsv(patch.position),
		grid.region, grid.size, grid.cell_shape, grid.cell_size, grid.offset, grid.diagonal_mode,
		grid.default_compute_heuristic, grid.default_estimate_heuristic, grid.jumping_enabled
	]
	grid.clear()
	return [seen, rest, grid.region, grid.is_dirty()]
