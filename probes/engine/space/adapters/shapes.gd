extends RefCounted
## Polygons that do not cross themselves, which random points seldom are.

const WAYS: Array[Vector2] = [
	Vector2(2, 0), Vector2(2, 1), Vector2(1, 2), Vector2(0, 2), Vector2(-1, 2), Vector2(-2, 1),
	Vector2(-2, 0), Vector2(-2, -1), Vector2(-1, -2), Vector2(0, -2), Vector2(1, -2), Vector2(2, -1),
]


static func star(radii: Array, reverse: bool) -> Array:
	var polygon := PackedVector2Array()
	for index in radii.size():
		polygon.append(WAYS[index * 12 / radii.size()] * radii[index])
	if reverse:
		polygon.reverse()
	return [Geometry2D.decompose_polygon_in_convex(polygon), Geometry2D.triangulate_polygon(polygon)]
