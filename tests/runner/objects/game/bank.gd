var coins: Array[Unit.Coin] = []
var newest: Unit.Coin
var rng := RandomNumberGenerator.new()


func reset(_seed: int, _start: Dictionary) -> void:
	pass


func step(_commands: Array) -> Array:
	if newest != null:
		newest.worth += 1
	newest = Unit.Coin.new(rng.randi() % 100)
	coins.append(newest)
	return []
