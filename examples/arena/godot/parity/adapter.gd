extends RefCounted
## How gdparity runs the game. README.md lists what a start state may hold.

var _world: World


func reset(game_seed: int, start: Dictionary) -> void:
	var scripts := BehaviourFiles.read()
	if start.has("script"):
		scripts["custom.monster"] = "\n".join(start["script"])
	var bestiary := Bestiary.new(scripts)
	if bestiary.error:
		push_error(bestiary.error)
		return
	var rng := RandomNumberGenerator.new()
	rng.seed = game_seed
	_world = World.new(rng, bestiary)
	_world.depth = start.get("depth", 1) - 1
	if start.has("map"):
		_world.enter(Array(start["map"], TYPE_STRING, &"", null))
	else:
		_world.descend()
	_equip(_world.hero, start)
	for status: String in start.get("monster_effects", []):
		for monster: Entities.Monster in _world.monsters:
			Statuses.apply(_world, monster, Protocol.STATUS_NAMES.find(status))


func step(commands: Array) -> Array:
	return _world.step(commands)


func snapshot() -> Dictionary:
	return Snapshots.take(_world)


func restore(saved: Dictionary) -> void:
	Snapshots.restore(_world, saved)


func state_hash() -> int:
	return Checksum.of(_world)


func generator() -> RandomNumberGenerator:
	return _world.rng


func _equip(hero: Entities.Hero, start: Dictionary) -> void:
	hero.level = start.get("level", hero.level)
	hero.hp = start.get("hp", hero.max_hp())
	hero.mana = start.get("mana", hero.mana)
	hero.xp = start.get("xp", hero.xp)
	hero.gold = start.get("gold", hero.gold)
	hero.sword = start.get("sword", hero.sword)
	hero.armour = start.get("armour", hero.armour)
	for stack: Array in start.get("bag", []):
		hero.bag.append(Entities.Stack.new(Protocol.ITEM_NAMES.find(stack[0]), stack[1]))
	for status: String in start.get("effects", []):
		Statuses.apply(_world, hero, Protocol.STATUS_NAMES.find(status))
