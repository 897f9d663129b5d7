extends RefCounted

var rng := RandomNumberGenerator.new()
var tick := 0
var x := 0.0
var gold := 0


func reset(seed_value: int, start: Dictionary) -> void:
	rng.seed = seed_value
	gold = start.get("gold", 0)


func step(commands: Array) -> Array:
	tick += 1
	var events := []
	for command: Dictionary in commands:
		if command.type == "walk":
			x += 0.1
		else:
			var found := rng.randi_range(1, 6)
			gold += found
			events.append({"type": "found", "gold": found})
	return events


func snapshot() -> Dictionary:
	return {"tick": tick, "hero": {"x": x, "gold": gold}, "rng": rng.state}


func restore(state: Dictionary) -> void:
	tick = state.tick
	x = state.hero.x
	gold = state.hero.gold
	rng.state = state.rng


func state_hash() -> int:
	return tick * 1000 + gold


func generator() -> RandomNumberGenerator:
	return rng
