class_name Commands
## What a player can ask for. A command that cannot be obeyed raises `refused` and changes nothing.


## Whatever is still held down applies again.
static func begin_tick(hero: Entities.Hero) -> void:
	hero.direction = _heading(hero.arrows)
	hero.actions = hero.buttons


static func apply(world: World, command: Dictionary) -> void:
	var refusal := "unknown"
	match command["type"]:
		"input":
			refusal = _hold(world.hero, command["direction"], command["actions"])
		"action":
			refusal = _press(world, command["action"], command["pressed"])
		"cast":
			refusal = _cast(world, Protocol.SKILL_NAMES.find(command["skill"]))
		"use":
			refusal = _use(world, command["slot"])
		"drop":
			refusal = _drop(world, command["slot"])
	if refusal:
		world.emit("refused", Protocol.HERO_ID, refusal, 0)


## The whole pad at once, for this tick only.
static func _hold(hero: Entities.Hero, direction: Vector2, actions: int) -> String:
	if not direction.is_finite():
		return "direction"
	hero.direction = direction.limit_length(1.0)
	hero.actions = actions
	return ""


## One of the project's input actions goes down or comes up. Even a tap acts for one tick.
static func _press(world: World, action: String, pressed: bool) -> String:
	var hero := world.hero
	if action in Protocol.ARROW_NAMES:
		hero.arrows = _with_bit(hero.arrows, Protocol.ARROW_NAMES.find(action), pressed)
		hero.direction = _heading(hero.arrows)
	elif action in Protocol.ACTION_NAMES:
		hero.buttons = _with_bit(hero.buttons, Protocol.ACTION_NAMES.find(action), pressed)
		hero.actions |= hero.buttons
	elif action in Protocol.USE_NAMES:
		return _use(world, Protocol.USE_NAMES.find(action)) if pressed else ""
	elif action == "drop":
		return _drop(world, hero.bag.size() - 1) if pressed else ""
	else:
		return "unknown"
	return ""


static func _cast(world: World, skill: int) -> String:
	var refusal := "unknown" if skill < 0 else _unable(world.hero)
	if refusal.is_empty():
		refusal = Skills.obstacle(world, skill)
	if refusal.is_empty():
		Skills.cast(world, skill)
	return refusal


static func _use(world: World, slot: int) -> String:
	var refusal := _out_of_reach(world.hero, slot)
	if refusal.is_empty():
		Inventory.use(world, slot)
	return refusal


static func _drop(world: World, slot: int) -> String:
	var refusal := _out_of_reach(world.hero, slot)
	if refusal.is_empty():
		Inventory.drop(world, slot)
	return refusal


static func _out_of_reach(hero: Entities.Hero, slot: int) -> String:
	return "empty" if slot < 0 or slot >= hero.bag.size() else _unable(hero)


static func _unable(hero: Entities.Hero) -> String:
	if hero.hp == 0:
		return "dead"
	return "stunned" if Statuses.has(hero, Protocol.Status.STUN) else ""


static func _with_bit(bits: int, index: int, on: bool) -> int:
	return bits | (1 << index) if on else bits & ~(1 << index)


static func _heading(arrows: int) -> Vector2:
	return Vector2(_axis(arrows), _axis(arrows >> 2)).normalized()


## -1, 0 or 1 from the two lowest bits, which are opposite arrows.
static func _axis(arrows: int) -> int:
	return ((arrows >> 1) & 1) - (arrows & 1)
