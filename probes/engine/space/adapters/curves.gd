extends RefCounted
## Curves, built and edited from plain values. An edit is [kind, index, ...], and its index is taken
## modulo the number of points. Sampling between the edits shows a cache that has gone stale.


static func graph(edits: Array, offsets: Array) -> Array:
	var curve := Curve.new()
	var results: Array = []
	for edit: Array in edits:
		results.append(_edit_graph(curve, edit[0], edit[1], edit[2]))
		if curve.get_point_count() > 0:
			results.append(curve.sample_baked(edit[2].x))
	for index in curve.get_point_count():
		results.append([
			curve.get_point_position(index),
			curve.get_point_left_tangent(index), curve.get_point_right_tangent(index),
			curve.get_point_left_mode(index), curve.get_point_right_mode(index),
		])
	for offset: float in offsets:
		results.append(curve.sample(offset))
	results.append([
		curve.get_min_value(), curve.get_max_value(), curve.get_value_range(),
		curve.get_min_domain(), curve.get_max_domain(), curve.get_domain_range(),
		curve.get_bake_resolution(),
	])
	return results


static func _edit_graph(curve: Curve, kind: int, number: int, v: Vector4) -> int:
	if kind > 15 or curve.get_point_count() == 0:
		return curve.add_point(Vector2(v.x, v.y), v.z, v.w, number % 2, number / 2 % 2)
	var index := number % curve.get_point_count()
	match kind:
		0: curve.remove_point(index)
		1: curve.set_point_value(index, v.y)
		2: return curve.set_point_offset(index, v.x)
		3: curve.set_point_left_tangent(index, v.z)
		4: curve.set_point_right_tangent(index, v.w)
		5: curve.set_point_left_mode(index, number / 8 % 2)
		6: curve.set_point_right_mode(index, number / 8 % 2)
		7: curve.set_min_value(v.y)
		8: curve.set_max_value(v.y)
		9: curve.set_min_domain(v.x)
		10: curve.set_max_domain(v.x)
		11: curve.set_bake_resolution(number + 1)
		12: curve.set_point_count(number % 6)
		13: curve.bake()
		14: curve.clean_dupes()
		15: curve.clear_points()
	return -1


static func edit_2d(edits: Array) -> Array:
	return _edit_path(Curve2D.new(), edits)


static func edit_3d(edits: Array, closed: bool, up: bool) -> Array:
	var curve := Curve3D.new()
	curve.set_closed(closed)
	curve.set_up_vector_enabled(up)
	var results := _edit_path(curve, edits)
	for index in curve.get_point_count():
		curve.set_point_tilt(index, index)
		results.append(curve.get_point_tilt(index))
	return [results, curve.is_closed(), curve.is_up_vector_enabled(), curve.get_baked_tilts().size()]


static func _edit_path(curve: Variant, edits: Array) -> Array:
	var results: Array = [curve.get_bake_interval()]
	for edit: Array in edits:
		var count: int = curve.get_point_count()
		match edit[0] if count > 0 else -1:
			0: curve.remove_point(edit[1] % count)
			1: curve.set_point_position(edit[1] % count, edit[2])
			2: curve.set_point_in(edit[1] % count, edit[2])
			3: curve.set_point_out(edit[1] % count, edit[2])
			4: curve.set_point_count(mini(edit[1], count + 1))
			5: curve.set_bake_interval(edit[1] + 1)
			6: curve.clear_points()
			_: curve.add_point(edit[2], edit[3], -edit[3], edit[1] - 1)
		results.append(curve.get_baked_length())
	for index: int in curve.get_point_count():
		results.append([curve.get_point_position(index), curve.get_point_in(index), curve.get_point_out(index)])
	return results


static func positions_2d(points: Array, interval: float, place: float, to: Vector2) -> Array:
	return _positions(_path(Curve2D.new(), points, interval), place, to)


static func positions_3d(points: Array, closed: bool, interval: float, place: float, to: Vector3) -> Array:
	var curve := _path_3d(points, closed, interval)
	# Godot would log an error over a direction that only the up vectors need.
	curve.set_up_vector_enabled(false)
	return [_positions(curve, place, to), hash(curve.get_baked_tilts())]


static func _positions(curve: Variant, place: float, to: Variant) -> Array:
	var offset: float = curve.get_baked_length() * place
	return [
		curve.sample(floori(place * 5), place), curve.samplef(place * 5),
		curve.sample_baked(offset), curve.sample_baked(offset, true),
		curve.get_closest_point(to), curve.get_closest_offset(to), hash(curve.get_baked_points()),
		hash(curve.tessellate_even_length()), hash(curve.tessellate_even_length(3, place)),
	]


static func bends_2d(points: Array, stages: int, degrees: float) -> Array:
	var curve: Curve2D = _path(Curve2D.new(), points, 1)
	return [hash(curve.tessellate()), hash(curve.tessellate(stages, degrees))]


static func bends_3d(points: Array, closed: bool, stages: int, degrees: float) -> Array:
	var curve := _path_3d(points, closed, 1)
	return [hash(curve.tessellate()), hash(curve.tessellate(stages, degrees))]


static func rotation_2d(points: Array, interval: float, place: float, cubic: bool) -> Transform2D:
	var curve: Curve2D = _path(Curve2D.new(), points, interval)
	return curve.sample_baked_with_rotation(curve.get_baked_length() * place, cubic)


static func rotation_3d(points: Array, closed: bool, interval: float, place: float, tilt: bool) -> Array:
	var curve := _path_3d(points, closed, interval)
	var offset := curve.get_baked_length() * place
	var results: Array = [
		curve.sample_baked_with_rotation(offset, closed, tilt),
		curve.sample_baked_up_vector(offset, tilt), curve.get_baked_up_vectors()[-1],
	]
	curve.set_up_vector_enabled(false)
	results.append(curve.sample_baked_with_rotation(offset, false, tilt))
	return results


## A point is [position, in, out]. One without `out` is smooth.
static func _path(curve: Variant, points: Array, interval: float) -> Variant:
	for point: Array in points:
		curve.add_point(point[0], point[1], point[2] if point.size() > 2 else -point[1])
	curve.set_bake_interval(interval)
	return curve


static func _path_3d(points: Array, closed: bool, interval: float) -> Curve3D:
	var curve: Curve3D = _path(Curve3D.new(), points, interval)
	if closed:
		curve.set_closed(true)
	for index in points.size():
		curve.set_point_tilt(index, points[index][1].x)
	return curve
