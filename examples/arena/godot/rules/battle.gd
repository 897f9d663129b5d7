class_name Battle
## Blows between actors, and what a death brings.

const SAFE_TICKS := 15
const KNOCKBACK := Vector2(260, -240)
const INFLICT_CHANCE := 0.5
const XP_PER_LEVEL := 30


## A blow at `power` percent of the attacker's strength. Returns whether it did damage.
static func strike(
	world: World, attacker: Entities.Actor, target: Entities.Actor, power: int, element: int
) -> bool:
	var level_gap := attacker.level - target.level
	if world.rng.randf() >= Combat.hit_chance(attacker.stats.accuracy, target.stats.evasion, level_gap):
		world.emit("miss", target.id, Protocol.ELEMENT_NAMES[element], 0)
		return false
	var critical := world.rng.randf() < Combat.CRITICAL_CHANCE
	var variance := world.rng.randi_range(-Combat.VARIANCE, Combat.VARIANCE)
	var attack := attacker.attack() * power / 100
	var amount := Combat.damage(
		attack, target.defence(), element, target.stats.element, critical, variance
	)
	if amount == 0:
		world.emit("immune", target.id, Protocol.ELEMENT_NAMES[element], 0)
		return false
	hurt(world, target, "critical" if critical else "hit", Protocol.ELEMENT_NAMES[element], amount)
	return true


static func hurt(world: World, target: Entities.Actor, type: String, cause: String, amount: int) -> void:
	target.hp = maxi(0, target.hp - amount)
	world.emit(type, target.id, cause, amount)


static func heal(world: World, target: Entities.Actor, cause: String, amount: int) -> void:
	var gained := mini(amount, target.max_hp() - target.hp)
	if gained > 0:
		target.hp += gained
		world.emit("heal", target.id, cause, gained)


## A monster attacks the hero by touching. Hit or miss, the hero is then safe for a moment.
static func touch(world: World, monster: Entities.Monster) -> void:
	var hero := world.hero
	if hero.hp == 0 or world.tick <= hero.safe_until or monster.stats.attack == 0:
		return
	hero.safe_until = world.tick + SAFE_TICKS
	if not strike(world, monster, hero, 100, monster.stats.element):
		return
	var away := -1 if hero.position.x < monster.position.x else 1
	hero.velocity = Vector2(KNOCKBACK.x * away, KNOCKBACK.y)
	if monster.behaviour.inflicts >= 0 and world.rng.randf() < INFLICT_CHANCE:
		Statuses.apply(world, hero, monster.behaviour.inflicts)


## Removes dead monsters, in order, and rewards the hero for each.
static func reap(world: World) -> void:
	var index := 0
	while index < world.monsters.size():
		var monster := world.monsters[index]
		if monster.hp > 0:
			index += 1
			continue
		world.monsters.remove_at(index)
		var xp := monster.behaviour.xp * monster.level
		world.emit("kill", monster.id, monster.behaviour.name, xp)
		_gain_xp(world, xp)
		Loot.roll(world, monster)


static func _gain_xp(world: World, xp: int) -> void:
	var hero := world.hero
	hero.xp += xp
	while hero.xp >= XP_PER_LEVEL * hero.level:
		hero.xp -= XP_PER_LEVEL * hero.level
		hero.level += 1
		world.emit("level_up", hero.id, "hero", hero.level)
		if hero.hp > 0:
			heal(world, hero, "level_up", hero.max_hp())
