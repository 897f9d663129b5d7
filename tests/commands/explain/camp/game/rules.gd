static func spot() -> Vector2i:
	var side := randi_range(1, 4)
	return Vector2i(randi_range(0, 29), randi_range(0, 19)) * side


static func every_draw() -> Array:
	var rng := RandomNumberGenerator.new()
	var untyped = rng
	var items := [1, 2, 3]
	items.shuffle()
	var first := rng.randf_range(0.1, 0.7) + rng.randfn() * 0 + int(untyped.randf())
	return [first, items.pick_random(), rng.randi(), randf(), randi() % 6]


static func shipped() -> int:
	return randi_range(1, 6)


static func doubled(amount: int) -> int:
	return amount * 2


static func ledger(amount: int) -> Dictionary:
	var rows: Array[int] = _rows()
	var book := {"rows": rows, "owner": {"gold": 1, "debt": 5}}
	var owner: Dictionary = book.owner
	var add := func(more: int) -> void: owner.gold = more + amount
	add.call(3)
	rows.push_front(amount - 7)
	var twice := doubled(amount)
	book["twice"] = twice
	var at := Vector2(amount, 2)
	at.x += 0.5
	at.y += 1.5
	book["at"] = at
	return book.duplicate(true)


static func _rows() -> Array[int]:
	return [1, 2]


static func right(amount: int) -> int:
	return amount


static func counts_objects() -> bool:
	var before := Performance.get_monitor(Performance.OBJECT_COUNT)
	return _objects() == before


static func _objects() -> float:
	return Performance.get_monitor(Performance.OBJECT_COUNT)
