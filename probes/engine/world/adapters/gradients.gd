extends RefCounted
## Gradient.


static func sample(points: Array, mode: int, space: int, offset: float) -> Color:
	var gradient := Gradient.new()
	gradient.interpolation_mode = mode as Gradient.InterpolationMode
	gradient.interpolation_color_space = space as Gradient.ColorSpace
	for point: Array in points:
		gradient.add_point(point[0], point[1])
	return gradient.sample(offset)


## In 8 bits, which hold on any C library.
static func sample_code(points: Array, mode: int, space: int, offset: float) -> int:
	return sample(points, mode, space, offset).clamp().to_rgba32()


## Each edit is its kind, a number for an index or a count, and an offset.
static func edited(edits: Array) -> Array:
	var gradient := Gradient.new()
	var seen := []
	for edit: Array in edits:
		var count := gradient.get_point_count()
		var color := Color(edit[1], edit[2], count)
		match edit[0]:
			0:
				gradient.add_point(edit[2], color)
			1 when count > 1:
				gradient.remove_point(edit[1] % count)
			2 when count > 0:
				gradient.set_offset(edit[1] % count, edit[2])
			3 when count > 0:
				gradient.set_color(edit[1] % count, color)
			4:
				gradient.reverse()
			5:
				gradient.offsets = range(edit[1]).map(func(n: int) -> float: return n * 7 % 5 * edit[2])
			6:
				gradient.colors = range(edit[1]).map(func(n: int) -> Color: return Color(n, 0, 0))
			7 when count > 0:
				seen.append([gradient.get_offset(edit[1] % count), gradient.get_color(edit[1] % count)])
	var reds := Array(gradient.colors).map(func(each: Color) -> int: return int(each.r))
	return [
		seen, gradient.offsets, reds, gradient.sample(0.5),
		gradient.interpolation_mode, gradient.interpolation_color_space
	]
