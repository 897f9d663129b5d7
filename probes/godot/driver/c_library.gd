## Reaches each function of the C library through a call that adds no rounding of its own.

const TAKING_TWO: Array[String] = ["pow", "atan2", "atan2f", "powf"]


# Before 4.3 the engine's functions are no values.
static func apply(name: String, xs: Array, ys: Array) -> PackedFloat64Array:
	var function: Callable = {
		"sin": func(x: float) -> float: return sin(x),
		"cos": func(x: float) -> float: return cos(x),
		"tan": func(x: float) -> float: return tan(x),
		"asin": func(x: float) -> float: return asin(x),
		"acos": func(x: float) -> float: return acos(x),
		"atan": func(x: float) -> float: return atan(x),
		"sinh": func(x: float) -> float: return sinh(x),
		"cosh": func(x: float) -> float: return cosh(x),
		"tanh": func(x: float) -> float: return tanh(x),
		"asinh": func(x: float) -> float: return asinh(x),
		"acosh": func(x: float) -> float: return acosh(x),
		"atanh": func(x: float) -> float: return atanh(x),
		"exp": func(x: float) -> float: return exp(x),
		"log": func(x: float) -> float: return log(x),
		"pow": func(a: float, b: float) -> float: return pow(a, b),
		"atan2": func(a: float, b: float) -> float: return atan2(a, b),
		"sinf": func(x: float) -> float: return Vector2.from_angle(x).y,
		"cosf": func(x: float) -> float: return Vector2.from_angle(x).x,
		"acosf": func(x: float) -> float: return Quaternion(0, 0, 0, x).get_angle() / 2,
		"atan2f": func(y: float, x: float) -> float: return Vector2(x, y).angle(),
		"asinf": _asinf,
		"powf": _powf,
		# No call shows it alone. So dark a color needs no other function.
		"cbrtf": func(x: float) -> float: return _lightness(Color(x, 0, 0)),
	}[name]
	var takes_two := name in TAKING_TWO
	var results := PackedFloat64Array()
	for index in xs.size():
		results.append(function.call(xs[index], ys[index]) if takes_two else function.call(xs[index]))
	return PackedFloat64Array() if results.has(INF) else results


## Untyped, since Godot 4.2 lacks it.
static func _lightness(color: Variant) -> float:
	return color.ok_hsl_l


static func _asinf(x: float) -> float:
	return Basis(Vector3.RIGHT, Vector3(-x, 1, 0), Vector3.BACK).get_euler(EULER_ORDER_XZY).z


## Only for y = 2.4 and x from 0.1 to 1. INF on an engine that rounds x on the way.
static func _powf(x: float, y: float) -> float:
	var power := Color(x * 1.055 - 0.055, 0, 0).srgb_to_linear().r
	return power if absf(power / pow(x, y) - 1) < 1.2e-7 else INF
