var tick := 0
var logs := {"oak": 0, "ash": 0}


func reset(_seed: int, _start: Dictionary) -> void:
	pass


func step(_commands: Array) -> Array:
	tick += 1
	for kind in logs:
		if kind == "oak":
			logs[kind] = tick / 3
		else:
			logs[kind] = tick / 5
	return []
