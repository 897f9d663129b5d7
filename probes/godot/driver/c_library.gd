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
	}[name]
	var takes_two := function.get_argument_count() == 2
	var results := PackedFloat64Array()
	for index in xs.size():
		results.append(function.call(xs[index], ys[index]) if takes_two else function.call(xs[index]))
	return results
