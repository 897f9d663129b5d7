extends RefCounted
## Assignments to the members of the 3D types and of Color.


static func edit_vector4(v: Vector4, whole: Vector4i, axis: int, amount: float) -> Array:
	v[axis] += amount
	v.w *= amount
	whole[axis] += axis
	return [v, whole]


## The analyzer refuses an index on a typed Quaternion.
static func edit_rotations(q: Variant, b: Basis, index: int, amount: float) -> Array:
	q[index] += amount
	b[index % 3] *= amount
	b.x.y += amount
	return [q, b, b.z]


static func move_aabb_end(box: AABB, end: Vector3) -> Array:
	var before := box.end
	box.end = end
	return [before, box]


static func edit_color(c: Color, index: int, amount: float, level: int) -> Array:
	var results: Array = [c.r8, c.g8, c.b8, c.a8, c.h, c.s, c.v]
	for property: String in ["h", "s", "v"]:
		var changed := c
		changed[property] = amount
		results.append(changed)
	c[index] += amount
	results.append(c)
	c.r8 = level
	c.g8 = level / 2
	c.b8 = level / 3
	c.a8 = level / 4
	results.append(c)
	return results


## Untyped, since older engines lack these properties.
static func ok_hsl_colors(c: Variant, h: float, s: float, l: float) -> Array:
	var results: Array = [Color.from_ok_hsl(h, s, l, c.a), Color(c.ok_hsl_h, c.ok_hsl_s, c.ok_hsl_l)]
	for property: String in ["ok_hsl_h", "ok_hsl_s", "ok_hsl_l"]:
		var changed: Color = c
		changed[property] = s
		results.append(changed)
	return results


static func ok_hsl_codes(c: Color, h: float, s: float, l: float) -> Array:
	return ok_hsl_colors(c, h, s, l).map(func(color: Color) -> String: return color.to_html())
