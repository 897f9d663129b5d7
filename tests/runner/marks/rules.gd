extends RefCounted
## A comment on a line lists the inputs from 0 to 3 that run all of its statements. After a `|`
## come those that take each of its branches. A `^` speaks of the line above.

enum Kind { A, B, C }

const COSTS := {"fire": 3, "ice": 5}
const LOUD := false

var order := func(a: int, b: int) -> bool: return a < b  #: 1
var hp := 5:
	set(value):
		if value < 2:  #: 23 | 2 3
			value = 2  #: 2
		hp = value  #: 23
var twice: int:
	get: return hp * 2  #: 3


func run(x: int) -> Array:
	return [choices(x), loops(x), arms(x), expressions(x), lambdas(x), members(x)]  #: 0123


static func choices(x: int) -> int:
	const ONE := 2 if LOUD else 1
	@warning_ignore("unused_variable")
	var total := 0; total += ONE  #: 0123
	if x == 0:  #: 0123 | 0 123
		return total  #: 0
	elif(x == 1):  #: 123 | 1 23
		pass
	elif x > 9:  #: 23 | - 23
		total = 9  #: -
	else:
		total = 3  #: 23
	if x == 3: total += 1  #: 3 | 3 12
	return total + \
		x  #^ 123


static func loops(x: int) -> int:
	var total := 0  #: 0123
	for index in x:  #: 0123 | 123
		if index == 0:  #: 123 | 123 23
			continue  #: 123
		if index == 2:  #: 23 | 3 23
			break  #: 3
		total += index  #: 23
	for index in x:  #: 0123 | 123
		var last := index == 2  #: 123
		if index > 0:  #: 123 | 23 123
			if last:  #: 23 | 3 23
				total += 0  #: 3
			else:
				pass
		total += 0  #: 123
	while total > 0:  #: 0123 | 23 0123
		total -= 1  #: 23
	while true:  #: 0123 | 0123
		break  #: 0123
	return total  #: 0123


static func arms(x: int) -> String:
	match(x):  #: 0123 | 3
		Kind.A:  #: | 0
			return "a"  #: 0
		Kind.B, Kind.C when x > 1:  #: | 1 2
			return "c"  #: 2
		1: pass  #: | 1
	match [x, {"k": x}]:  #: 13
		[1, {"k": var k}]: return str(k)  #: 1 | 1
		_:  #: | 3
			return "other"  #: 3


static func expressions(x: int) -> Array:
	var small := x + 1 < 3  #: 0123
	var word := "fire" if small else "mud"  #: 0123 | 01 23
	var both := x > 0 and small  #: 0123 | 123 0 1 23
	var either := (  #: 0123
		x == 3  #: | 3 012
		or word in["fire"]  #: | 01 2
	)
	return [COSTS.get(word, 0), COSTS.has(word), both, either, 1 if LOUD else 2]  #: 0123


static func lambdas(x: int) -> Array:
	var doubled := range(x).map(func(each: int) -> int: return each * 2)  #: 123
	return doubled.filter(  #: 0123
		func(each: int) -> bool:
			if each > 2:  #: 123 | 3 123
				return false  #: 3
			return true  #: 123
	)


func members(x: int) -> Variant:
	if x < 2:  #: 0123 | 01 23
		return order.call(x, 2) if x else hp < drain()  #: 01 | 1 0
	hp = x - 1  #: 23
	return twice if x == 3 else hp  #: 23 | 3 2


func drain() -> int:
	return 7  #: 0


static func far(a: int, b: int, word: String) -> Array:
	var counts := {"n": a}
	return [a - b * 40 >= 1234, word == "fire", COSTS.has(word), Late.new().is_less(), counts["n"]]


class Late:
	var value := 1

	func raise() -> int:
		value = 9
		return 5

	func is_less() -> bool:
		return value < raise()
