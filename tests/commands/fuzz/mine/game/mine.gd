extends RefCounted
## Dig for gold, rest, and keep a bag whose order is that of insertion.

var _rng := RandomNumberGenerator.new()
var _gold := 0
var _rest := 0
var _bag := {}


func reset(game_seed: int, start: Dictionary) -> void:
	_rng.seed = game_seed
	_gold = start.get("gold", 0)


func step(commands: Array) -> Array:
	var events := []
	_rest = maxi(0, _rest - 1)
	for command: Dictionary in commands:
		if command.type == "dig" and _rest == 0:
			_gold += _rng.randi_range(1, 1000)
			_rest = 4
			events.append({"type": "dug"})
		elif command.type == "take":
			_bag[command.item] = true
		elif command.type == "drop" and _bag.erase(command.item):
			events.append({"type": "dropped"})
	return events


func snapshot() -> Dictionary:
	return {"gold": _gold, "rest": _rest, "bag": _bag.keys(), "rng": _rng.state}


func restore(saved: Dictionary) -> void:
	_gold = saved.gold
	_rest = saved.rest
	_rng.state = saved.rng
	_bag.clear()
	for item: int in saved.bag:
		_bag[item] = true


func state_hash() -> int:
	var digest := (_rng.state & 0xFFFFFF) + _gold * 7 + _rest
	for item: int in _bag:
		digest = digest * 5 + item
	return digest


func generator() -> RandomNumberGenerator:
	return _rng
