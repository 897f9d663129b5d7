class_name Snapshots
## A world as plain values, and back. Nothing that a later tick reads is left out.

const HERO_FIELDS: Array[String] = [
	"sword", "armour", "mana", "xp", "gold", "facing", "grounded", "safe_until", "revive_at",
	"arrows", "buttons",
]


static func take(world: World) -> Dictionary:
	return {
		"tick": world.tick,
		"depth": world.depth,
		"next_id": world.next_id,
		"rng": world.rng.state,
		"map": world.level.rows.duplicate(),
		"hero": _take_hero(world.hero),
		"monsters": world.monsters.map(_take_monster),
		"bolts": world.bolts.map(_take_bolt),
		"drops": world.drops.map(_take_drop),
	}


static func restore(world: World, saved: Dictionary) -> void:
	world.tick = saved["tick"]
	world.depth = saved["depth"]
	world.next_id = saved["next_id"]
	world.rng.state = saved["rng"]
	world.level = Level.new(Array(saved["map"], TYPE_STRING, &"", null))
	world.hero = _hero(saved["hero"])
	world.monsters.assign(saved["monsters"].map(_monster.bind(world.bestiary)))
	world.bolts.assign(saved["bolts"].map(_bolt))
	world.drops.assign(saved["drops"].map(_drop))


static func _take_body(body: Entities.Body, fields: Dictionary) -> Dictionary:
	fields["position"] = body.position
	fields["velocity"] = body.velocity
	return fields


static func _take_actor(actor: Entities.Actor, fields: Dictionary) -> Dictionary:
	fields["level"] = actor.level
	fields["hp"] = actor.hp
	fields["effects"] = actor.effects.map(_take_effect)
	return _take_body(actor, fields)


static func _take_hero(hero: Entities.Hero) -> Dictionary:
	var fields := {"ready_at": hero.ready_at.duplicate(), "bag": hero.bag.map(_take_stack)}
	for field: String in HERO_FIELDS:
		fields[field] = hero.get(field)
	return _take_actor(hero, fields)


static func _take_monster(monster: Entities.Monster) -> Dictionary:
	return _take_actor(monster, {
		"id": monster.id, "kind": monster.behaviour.name, "state": monster.state,
		"done_at": monster.done_at, "memory": monster.memory.duplicate(),
	})


static func _take_effect(effect: Entities.Effect) -> Dictionary:
	return {"status": effect.status, "stacks": effect.stacks, "until": effect.until}


static func _take_stack(stack: Entities.Stack) -> Dictionary:
	return {"item": stack.item, "amount": stack.amount}


static func _take_bolt(bolt: Entities.Bolt) -> Dictionary:
	return _take_body(bolt, {"until": bolt.until})


static func _take_drop(drop: Entities.Drop) -> Dictionary:
	return _take_body(drop, {"stack": _take_stack(drop.stack), "dropped_at": drop.dropped_at})


static func _restore_body(body: Entities.Body, saved: Dictionary) -> void:
	body.position = saved["position"]
	body.velocity = saved["velocity"]


static func _restore_actor(actor: Entities.Actor, saved: Dictionary) -> void:
	_restore_body(actor, saved)
	actor.level = saved["level"]
	actor.hp = saved["hp"]
	for effect: Dictionary in saved["effects"]:
		actor.effects.append(Entities.Effect.new(effect["status"], effect["stacks"], effect["until"]))


static func _hero(saved: Dictionary) -> Entities.Hero:
	var hero := Entities.Hero.new()
	_restore_actor(hero, saved)
	hero.ready_at.assign(saved["ready_at"])
	hero.bag.assign(saved["bag"].map(_stack))
	for field: String in HERO_FIELDS:
		hero.set(field, saved[field])
	return hero


static func _monster(saved: Dictionary, bestiary: Bestiary) -> Entities.Monster:
	var monster := Entities.Monster.new()
	_restore_actor(monster, saved)
	monster.id = saved["id"]
	monster.behaviour = bestiary.find(saved["kind"])
	monster.stats = monster.behaviour.stats
	monster.state = saved["state"]
	monster.done_at = saved["done_at"]
	monster.memory.assign(saved["memory"])
	return monster


static func _stack(saved: Dictionary) -> Entities.Stack:
	return Entities.Stack.new(saved["item"], saved["amount"])


static func _bolt(saved: Dictionary) -> Entities.Bolt:
	var bolt := Entities.Bolt.new()
	_restore_body(bolt, saved)
	bolt.until = saved["until"]
	return bolt


static func _drop(saved: Dictionary) -> Entities.Drop:
	var drop := Entities.Drop.new()
	_restore_body(drop, saved)
	drop.stack = _stack(saved["stack"])
	drop.dropped_at = saved["dropped_at"]
	return drop
