## Reaches each function of the C library through a call that adds no rounding of its own.


static func apply(name: String, xs: Array, ys: Array) -> PackedFloat64Array:
	var function: Callable = {
		"sin": sin,
		"cos": cos,
		"tan": tan,
		"asin": asin,
		"acos": acos,
		"atan": atan,
		"sinh": sinh,
		"cosh": cosh,
		"tanh": tanh,
		"asinh": asinh,
		"acosh": acosh,
		"atanh": atanh,
		"exp": exp,
		"log": log,
		"pow": pow,
		"atan2": atan2,
		"sinf": func(x: float) -> float: return Vector2.from_angle(x).y,
		"cosf": func(x: float) -> float: return Vector2.from_angle(x).x,
		"acosf": func(x: float) -> float: return Quaternion(0, 0, 0, x).get_angle() / 2,
		"atan2f": func(y: float, x: float) -> float: return Vector2(x, y).angle(),
		"asinf": _asinf,
		"powf": _powf,
		# No call shows it alone. So dark a color needs no other function.
		"cbrtf": func(x: float) -> float: return Color(x, 0, 0).ok_hsl_l,
	}[name]
	var takes_two := function.get_argument_count() == 2
	var results := PackedFloat64Array()
	for index in xs.size():
		results.append(function.call(xs[index], ys[index]) if takes_two else function.call(xs[index]))
	return PackedFloat64Array() if results.has(INF) else results


static func _asinf(x: float) -> float:
	return Basis(Vector3.RIGHT, Vector3(-x, 1, 0), Vector3.BACK).get_euler(EULER_ORDER_XZY).z


## Only for y = 2.4 and x from 0.1 to 1. INF on an engine that rounds x on the way.
static func _powf(x: float, y: float) -> float:
	var power := Color(x * 1.055 - 0.055, 0, 0).srgb_to_linear().r
	return power if absf(power / pow(x, y) - 1) < 1.2e-7 else INF
