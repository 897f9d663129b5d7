class_name Checksum
## The game's own hash of its whole state, which two machines compare to notice a desync.


static func of(world: World) -> int:
	var state := world.rng.state
	var digest := _mix_all(_hero(world.hero), [
		world.tick, world.depth, world.next_id, world.level.checksum, state, state >> 32,
		world.monsters.size(), world.bolts.size(), world.drops.size(),
	])
	for monster: Entities.Monster in world.monsters:
		var actor := _actor(monster, monster.behaviour.name)
		digest = _mix_all(_mix_all(digest, [actor, monster.state, monster.done_at]), monster.memory)
	for bolt: Entities.Bolt in world.bolts:
		digest = Hashing.mix(_mix_body(digest, bolt), bolt.until)
	for drop: Entities.Drop in world.drops:
		digest = _mix_all(_mix_body(digest, drop), [drop.stack.item, drop.stack.amount, drop.dropped_at])
	return digest


static func _hero(hero: Entities.Hero) -> int:
	var digest := _mix_all(_actor(hero, "hero"), [
		hero.sword, hero.armour, hero.mana, hero.xp, hero.gold, hero.facing, int(hero.grounded),
		hero.safe_until, hero.revive_at, hero.arrows, hero.buttons,
	])
	for stack: Entities.Stack in hero.bag:
		digest = _mix_all(digest, [stack.item, stack.amount])
	return _mix_all(digest, hero.ready_at)


static func _actor(actor: Entities.Actor, kind: String) -> int:
	var digest := Hashing.entity(actor.id, kind, actor.position, actor.hp)
	digest = Hashing.mix(Hashing.mix_vector(digest, actor.velocity), actor.level)
	for effect: Entities.Effect in actor.effects:
		digest = _mix_all(digest, [effect.status, effect.stacks, effect.until])
	return digest


static func _mix_body(digest: int, body: Entities.Body) -> int:
	return Hashing.mix_vector(Hashing.mix_vector(digest, body.position), body.velocity)


static func _mix_all(digest: int, values: Array[int]) -> int:
	for value: int in values:
		digest = Hashing.mix(digest, value)
	return digest
