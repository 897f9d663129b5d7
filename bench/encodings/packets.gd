extends SceneTree
## Makes a game's packets, and times the engine on them. For each packet and function it writes a
## line to the file that its argument names: both names, the best seconds for a call, the packet's
## bytes, and its JSON's MD5.

const BATCHES := 200

var _rng := RandomNumberGenerator.new()
var _times := FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)


func _init() -> void:
	_rng.seed = 1
	var scores := {}
	for index: int in 100:
		scores["player_%d" % _rng.randi()] = _rng.randi_range(0, 99999)
	_time("command", 200, {"type": "input", "tick": 81234, "move": Vector2(0.6, -0.8), "aim": 1.2345, "fire": true})
	_time("snapshot", 4, {"tick": 81234, "entities": range(40).map(_entity)})
	_time("scores", 10, scores)
	_times.close()
	quit()


func _entity(id: int) -> Dictionary:
	return {
		"id": id,
		"kind": ["goblin", "skeleton archer", "fire elemental lord"][_rng.randi() % 3],
		"position": Vector2(_rng.randf_range(0, 2000), _rng.randf_range(0, 2000)),
		"hp": _rng.randi_range(1, 500),
		"cooldown": _rng.randf() * 3.3,
		"alive": _rng.randf() < 0.9,
		"items": range(_rng.randi() % 5),
	}


func _time(packet: String, calls: int, value: Variant) -> void:
	var bytes := var_to_bytes(value)
	var loops := {
		"var_to_bytes": func() -> void: for call: int in calls: var_to_bytes(value),
		"bytes_to_var": func() -> void: for call: int in calls: bytes_to_var(bytes),
		"JSON::stringify": func() -> void: for call: int in calls: JSON.stringify(value),
	}
	for function: String in loops:
		var best := INF
		for batch: int in BATCHES:
			var started := Time.get_ticks_usec()
			loops[function].call()
			best = minf(best, Time.get_ticks_usec() - started)
		var seconds := String.num_scientific(best / calls / 1e6)
		_times.store_line("%s/%s %s %s %s" % [function, packet, seconds, bytes.hex_encode(), JSON.stringify(value).md5_text()])
