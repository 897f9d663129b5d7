extends RefCounted
## AStar2D and AStar3D on lattices, which are full of ties, after random edits.

const WEIGHTS: PackedFloat64Array = [1.0, 1.0, 2.0, 0.5, 0.0, 1.1, INF, NAN]


## A port's own costs. `asked` folds every call, so that their order is checked too.
class Rules:
	var asked := 0
	var costs: Array

	func answer(question: int, a: int, b: int) -> float:
		asked = (asked * 31 + question + a * 1000 + b * 4) & 0xFFFFFFFF
		return costs[(a * 3 + b + question) % costs.size()]


class Steered2D extends AStar2D:
	var rules: Rules

	func _compute_cost(from_id: int, to_id: int) -> float:
		return rules.answer(0, from_id, to_id)

	func _estimate_cost(from_id: int, end_id: int) -> float:
		return rules.answer(1, from_id, end_id)

	func _filter_neighbor(from_id: int, neighbor_id: int) -> bool:
		return rules.answer(2, from_id, neighbor_id) > 2.0


## Keeps the built-in estimate.
class Steered3D extends AStar3D:
	var rules: Rules

	func _compute_cost(from_id: int, to_id: int) -> float:
		return rules.answer(0, from_id, to_id)

	func _filter_neighbor(from_id: int, neighbor_id: int) -> bool:
		return rules.answer(2, from_id, neighbor_id) > 2.0


static func place(map: RefCounted, at: Vector3) -> Variant:
	return Vector2(at.x, at.y + at.z * 2) if map is AStar2D else at


## `plan` is the width, the number of points, the spacing, the number of edits, how many of
## WEIGHTS they use, and their seed. Returns the generator, to pick points with.
static func build(map: RefCounted, plan: Array) -> RandomNumberGenerator:
	var width: int = plan[0]
	var count: int = plan[1]
	for id: int in count:
		map.add_point(id, place(map, Vector3(id % width, id / width % 2, id / width / 2) * plan[2]))
	for id: int in count:
		for step: int in [1, width, 2 * width]:
			if id + step < count and (step != 1 or (id + 1) % width != 0):
				map.connect_points(id, id + step)
	if plan[3] % 4 == 3:  # A hub.
		for id: int in range(1, count, 2):
			map.connect_points(0, id, id % 4 == 1)
	var rng := RandomNumberGenerator.new()
	rng.seed = plan[5]
	for each: int in plan[3]:
		edit(map, rng, plan[4])
	return rng


static func pick(map: RefCounted, rng: RandomNumberGenerator) -> int:
	return map.get_point_ids()[rng.randi() % map.get_point_count()]


static func edit(map: RefCounted, rng: RandomNumberGenerator, weights: int) -> void:
	var a := pick(map, rng)
	var b := pick(map, rng)
	var near: PackedInt64Array = map.get_point_connections(a)
	var choice := rng.randi()
	var flag := choice & 1 != 0
	var weight := WEIGHTS[(choice >> 8) % weights]
	if choice & 6 != 0 and not near.is_empty():
		b = near[(choice >> 16) % near.size()]
	match (choice >> 3) % 9:
		0 when map.get_point_count() > 1:
			map.remove_point(a)
		1:
			var id: int = map.get_available_point_id() if flag else a + (choice >> 24)
			map.add_point(id, map.get_point_position(b), weight)
		2, 3 when a != b:
			map.connect_points(b, a, flag)
		4, 5:
			map.disconnect_points(a, b, flag)
		6:
			map.set_point_disabled(a, flag)
		7:
			map.set_point_weight_scale(a, weight)
		8:
			map.set_point_position(a, map.get_point_position(b))


## The argument `allow_partial_path`, which Godot 4.2 lacks.
static func partial(is_allowed: bool) -> Array:
	return [is_allowed] if Engine.get_version_info().hex >= 0x040300 else []


static func walk(map: RefCounted, plan: Array) -> Array:
	var rng := build(map, plan)
	var found := []
	for query: int in 4:
		var from := pick(map, rng)
		var to := pick(map, rng)
		found.append(map.callv(&"get_id_path", [from, to] + partial(query % 2 == 0)))
		if query == 0:
			found.append(map.callv(&"get_point_path", [to, from] + partial(true)))
		for each: int in 4:
			edit(map, rng, plan[4])
	return found


static func paths(flat: bool, plan: Array) -> Array:
	return walk(AStar2D.new() if flat else AStar3D.new(), plan)


static func steered_paths(flat: bool, plan: Array, costs: Array, filters: bool) -> Array:
	var map: RefCounted = Steered2D.new() if flat else Steered3D.new()
	map.rules = Rules.new()
	map.rules.costs = costs
	map.set_neighbor_filter_enabled(filters)
	return [walk(map, plan), map.rules.asked, map.is_neighbor_filter_enabled()]


static func points(flat: bool, plan: Array, near: Vector3, room: int) -> Array:
	var map: RefCounted = AStar2D.new() if flat else AStar3D.new()
	if room % 3 == 0:
		map.reserve_space(room)
	var rng := build(map, plan)
	var a := pick(map, rng)
	var b := pick(map, rng)
	var at: Variant = place(map, near)
	var seen := [
		map.get_point_ids(), map.get_point_connections(a), map.get_point_position(a),
		map.get_point_weight_scale(a), map.is_point_disabled(a), map.has_point(room),
		map.are_points_connected(a, b), map.are_points_connected(a, b, false),
		map.are_points_connected(a, room), map.get_closest_point(at),
		map.get_closest_point(at, true), map.get_closest_position_in_segment(at),
		map.get_available_point_id(), map.get_point_capacity()
	]
	map.clear()
	map.reserve_space(room)
	return [seen, map.get_point_count(), map.get_available_point_id(), map.get_point_capacity()]
