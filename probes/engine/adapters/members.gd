extends RefCounted
## Assignments to the members of vectors and rectangles. Each is typed, as a game's would be.


static func edit_vector2(v: Vector2, axis: int, amount: float) -> Array:
	var scaled: float = v[axis] * 100
	v[axis] += amount
	v.y *= amount
	return [scaled, v]


static func edit_vector2i(v: Vector2i, axis: int, amount: float) -> Array:
	var scaled: int = v[axis] * 100
	v[axis] += amount
	v.y *= amount
	return [scaled, v]


static func edit_vector3(v: Vector3, axis: int, amount: float) -> Array:
	var scaled: float = v[axis] * 100
	v[axis] += amount
	v.y *= amount
	return [scaled, v]


static func edit_vector3i(v: Vector3i, axis: int, amount: float) -> Array:
	var scaled: int = v[axis] * 100
	v[axis] += amount
	v.y *= amount
	return [scaled, v]


static func move_rect2_end(rect: Rect2, end: Vector2) -> Array:
	var before := rect.end
	rect.end = end
	return [before, rect]


static func move_rect2i_end(rect: Rect2i, end: Vector2i) -> Array:
	var before := rect.end
	rect.end = end
	return [before, rect]
