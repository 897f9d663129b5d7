extends SceneTree
## Saves replays as games do, and beside them the bits of every direction.


func _init() -> void:
	var rng := RandomNumberGenerator.new()
	rng.seed = 5
	var rows: Array[Dictionary] = []
	var bits := ""
	for row: int in 500:
		var direction := Vector2.from_angle(rng.randf() * TAU) * pow(rng.randf(), 6)
		rows.append({"f": row * 2, "dx": direction.x, "dy": direction.y, "a": row % 4})
		var bytes := PackedVector2Array([direction]).to_byte_array()
		bits += '["f32:%08x","f32:%08x"]\n' % [bytes.decode_u32(0), bytes.decode_u32(4)]
	var held := {"seed": -7751912382566491497, "length": 1200, "frames": rows}
	FileAccess.open("res://held.json", FileAccess.WRITE).store_string(JSON.stringify(held))
	FileAccess.open("res://bits.txt", FileAccess.WRITE).store_string(bits)
	var config := ConfigFile.new()
	config.set_value("last game", "replay", held)
	config.save("res://held.cfg")

	var events: Array[Dictionary] = [
		{"action": &"jump", "frame": 3, "pressed": true},
		{"action": 'say "Object(é)"\n', "frame": 3, "pressed": true},
		{"action": "jump", "frame": 3, "pressed": false},
	]
	var levels: Dictionary[int, Array] = {0: [], 4: [{"id": 3443245659540865503, "playback": events}]}
	levels[5] = [{"playback": [events[0]]}]
	config = ConfigFile.new()
	config.set_value("video", "odd = key", [Vector2i(1, 2), Color.RED, ^"a/b", -INF, NAN, null])
	config.set_value("video", "more", {Vector2(1, 2): PackedByteArray([1]), 1.5: PackedStringArray(["a"])})
	config.set_value("player", "levels", levels)
	config.save("res://events.cfg")
	config.set_value("player", "pet", RefCounted.new())
	config.save("res://object.cfg")
	quit()
