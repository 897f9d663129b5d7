extends SceneTree
## Saves logs and replays with store_var, plainly and in each mode of compression.


func _init() -> void:
	store("plain.log", states(9))
	for mode: int in 4:
		store("mode%d.log" % mode, states(9), mode)
	store("hurt.log", states(8), FileAccess.COMPRESSION_FASTLZ)
	store("list.log", [states(9)])
	store("tiny.log", [5], FileAccess.COMPRESSION_FASTLZ)
	store("int.log", [5])
	store("float.log", [5.0])
	store("vector.log", [{"at": Vector2i(1, 2)}])
	store("array.log", [{"at": [1, 2]}])
	store("object.log", [1, {"pet": RefCounted.new()}])
	var json := FileAccess.open("res://states.jsonl", FileAccess.WRITE)
	for row: Dictionary in states(9):
		json.store_line(JSON.stringify(row))
	var aim := {"tick": 2, "peer": 1, "aim": Vector2(0.1, -0.0), "say": "f32:x"}
	store("replay.log", [{"seed": -7751912382566491497, "length": 3}, aim], FileAccess.COMPRESSION_ZSTD)
	quit()


func states(late_hp: int) -> Array:
	var rows := []
	for tick: int in 100:
		var ship := {"hp": 9 if tick < 98 else late_hp, "at": Vector2(tick, 0.5), "kind": &"tug"}
		rows.append({"tick": tick, "state": {"ships": {7: ship}}})
	return rows


func store(name: String, values: Array, mode: int = -1) -> void:
	var path := "res://" + name
	var file := (
		FileAccess.open(path, FileAccess.WRITE)
		if mode < 0
		else FileAccess.open_compressed(path, FileAccess.WRITE, mode)
	)
	for value: Variant in values:
		file.store_var(value)
	file.close()
