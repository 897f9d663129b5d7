## Writes one table in each way that people do. Printouts.cs writes the same values.
extends SceneTree


func save(file: String, lines: Array) -> void:
	FileAccess.open(file, FileAccess.WRITE).store_string("\n".join(lines) + "\n")


func row(i: int) -> Dictionary:
	return {
		"id": i,
		"name": ["slime", "bat, \"big\"", "géant"][i % 3],
		"ratio": i / 7.0,
		"whole": i * 5.0,
		"tiny": i / 1e6,
		"at": Vector2(i * 16.5, i * -0.25),
		"elite": i % 4 == 0,
		"seed": i * 6364136223846793005,
		"owner": null,
		"limit": [INF, -INF, NAN, 1.5][i % 4],
	}


func _init() -> void:
	var rows := range(1, 13).map(row)
	for each: Dictionary in rows:
		print("enemy %s ratio %s whole %s tiny %s at %s elite %s seed %s limit %s" % [
			each.id, each.ratio, each.whole, each.tiny, each.at, each.elite, each.seed, each.limit])
	save("default.json", [JSON.stringify(rows)])
	save("full.json", [JSON.stringify(rows, "\t", true, true)])
	save("full.jsonl", rows.map(func(each: Dictionary) -> String: return JSON.stringify(each, "", false, true)))
	for table: Array in [["table.csv", ","], ["table.tsv", "\t"]]:
		var file := FileAccess.open(table[0], FileAccess.WRITE)
		file.store_csv_line(rows[0].keys(), table[1])
		for each: Dictionary in rows:
			file.store_csv_line(each.values().map(func(value: Variant) -> String: return str(value)), table[1])

	var bits := []
	var thirds := []
	var rolls := []
	var rounded := []
	var rng := RandomNumberGenerator.new()
	rng.seed = 42
	for i: int in range(1, 41):
		var x := -i / 7.0
		bits.append("f64:" + Array(PackedFloat64Array([x]).to_byte_array()).reduce(func(s: String, b: int) -> String: return "%02x" % b + s, ""))
		thirds.append("%s %s" % [Vector2(i, 1) / 3, Vector2(i / 3.0, 0).x])
		rolls.append("roll %s" % rng.randf())
		rounded.append("level %d heals %d" % [i, roundi(i * 2.5)])
	save("bits.txt", bits)
	save("thirds.txt", thirds)
	save("rolls.txt", rolls)
	save("rounded.txt", rounded)
	quit()
