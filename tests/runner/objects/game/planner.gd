extends Node

static var era := 1:
	set(value):
		era = value * 2
	get:
		return era
static var turn := 1:
	get: return turn - 1
	set(value): turn = value * 2

var cost := 1: set = set_cost
var roads := AStar2D.new()
var notes: Dictionary = {"file": ConfigFile.new()}


func set_cost(value: int) -> bool:
	cost = value * 2
	return true


func plan(way: int) -> Variant:
	var own := AStar2D.new()
	match way:
		0: roads.add_point(1, Vector2.ZERO)
		1: notes.file.set_value("a", "b", 1)
		2: set_cost.call_deferred(1)
		3: set_deferred("cost", 1)
		4:
			var tween := create_tween()
			tween.tween_property(self, "cost", 1, 1.0)
		5: Engine.time_scale = 2.0
		6:
			var noise := FastNoiseLite.new()
			noise.seed = way
			return noise
		7:
			own.add_point(1, Vector2.ZERO)
			return own.get_point_count()
		9: get_tree().paused = true
		10: set_process(true)
		11: name = "Planner"
		12: FileAccess.open("user://plan", FileAccess.WRITE)
		13:
			var index := slope.add_point(Vector2.ONE)
			return index
		14: TranslationServer.set_locale("th")
		15: return {"@ref": "self"}
		16:
			while true:
				pass
		17: return slope.sample(0.5)
		18: branch()
		19: return depth(900)
	return era + turn + cost


var slope := Curve.new()


func branch() -> void:
	for side: int in 2:
		branch()


func depth(left: int) -> int:
	return 0 if left == 0 else 1 + depth(left - 1)
