extends RefCounted
## One function for each thing that `init` must tell apart.

enum Element { FIRE = 2, ICE = 5 }

const Unit := preload("unit.gd")
const LIMIT := 10

static var _calls := 0


static func bonus(element: Element, at: Vector2i, weights: Array[float]) -> float:
	return element + at.x + weights.size()


static func roll(sides: int) -> int:
	return randi_range(1, sides)


static func untyped(a, b):
	return a + b


static func wave(x: float) -> float:
	return sin(x)


static func sort(items: Array[int]) -> void:
	items.sort()


static func small_only(index: int) -> int:
	return range(11)[index]


static func crashes_when_negative(n: int) -> int:
	if n < 0:
		return (n - n + (1 << 63)) / signi(n)
	return n


static func größe(text: String) -> int:
	return text.length()


static func counts_calls() -> int:
	_calls += 1
	return _calls + randi()


static func unseeded() -> int:
	return RandomNumberGenerator.new().randi()


static func always_fails(n: int) -> int:
	return [][n]


static func hp_of(unit: Unit) -> int:
	return unit.hp


static func spawn() -> Variant:
	return Unit.new(1)


static func writes(n: int) -> int:
	return Unit.leave_mark(n)


static func runs_text(n: int) -> int:
	var script := GDScript.new()
	script.source_code = "static var mark = OS.execute('touch', [OS.get_environment('MARK')])"
	return script.reload() + n


static func age(born: int) -> int:
	return Time.get_ticks_msec() - born


static func hour() -> int:
	return Time.get_time_dict_from_system().hour


static func remembers(n: int) -> int:
	Engine.set_meta("sum", Engine.get_meta("sum", 0) + n)
	return Engine.get_meta("sum")


static func apply(rule: Callable) -> int:
	return rule.call()


static func is_word(text: String) -> bool:
	return RegEx.create_from_string("^[a-z]+$").search(text) != null


class Dice:
	static func twice(n: int) -> int:
		return 2 * n
