class_name Skills
## What the hero can cast, and the fireballs in flight.

## By `Protocol.Skill`: mana, ticks, percent of the hero's attack, element and status caused (or -1).
const COSTS: Array[int] = [0, 8, 20, 15, 25]
const COOLDOWNS: Array[int] = [8, 12, 60, 30, 120]
const POWERS: Array[int] = [100, 130, 80, 110, 0]
const ELEMENTS: Array[int] = [
	Protocol.Element.NONE, Protocol.Element.FIRE, Protocol.Element.ICE, Protocol.Element.STORM,
	Protocol.Element.NONE,
]
const CAUSES: Array[int] = [-1, Protocol.Status.BURN, Protocol.Status.CHILL, Protocol.Status.STUN, -1]

const SLASH_REACH := 56.0
const SLASH_TARGETS := 2
const NOVA_RADIUS := 130.0
const SPARK_RANGE := 240.0
const SPARK_TARGETS := 3
const BOLT_SPEED := 470.0
const BOLT_TICKS := 24


## Why the skill cannot be cast now, or empty.
static func obstacle(world: World, skill: int) -> String:
	if world.tick < world.hero.ready_at[skill]:
		return "cooldown"
	return "mana" if world.hero.mana < COSTS[skill] else ""


static func cast(world: World, skill: int) -> void:
	var hero := world.hero
	hero.mana -= COSTS[skill]
	hero.ready_at[skill] = world.tick + COOLDOWNS[skill]
	world.emit("cast", hero.id, Protocol.SKILL_NAMES[skill], COSTS[skill])
	match skill:
		Protocol.Skill.SLASH:
			_hit_nearest(world, skill, SLASH_REACH, SLASH_TARGETS)
		Protocol.Skill.FIREBALL:
			_launch_bolt(world)
		Protocol.Skill.NOVA:
			_hit_nearest(world, skill, NOVA_RADIUS, world.monsters.size())
		Protocol.Skill.SPARK:
			_hit_nearest(world, skill, SPARK_RANGE, SPARK_TARGETS)
		Protocol.Skill.MEND:
			Statuses.cure(world, hero, Protocol.Status.POISON)
			Statuses.apply(world, hero, Protocol.Status.REGEN)


static func update_bolts(world: World) -> void:
	var index := 0
	while index < world.bolts.size():
		if _fly(world, world.bolts[index]):
			index += 1
		else:
			world.bolts.remove_at(index)


static func _hit_nearest(world: World, skill: int, reach: float, count: int) -> void:
	var origin := world.hero.position
	var targets: Array[Entities.Monster] = []
	for monster: Entities.Monster in world.monsters:
		var behind := (monster.position.x - origin.x) * world.hero.facing < 0.0
		if monster.hp > 0 and origin.distance_to(monster.position) <= reach:
			if skill != Protocol.Skill.SLASH or not behind:
				targets.append(monster)
	# Monsters at the same distance end up in whatever order Godot's unstable sort leaves them.
	targets.sort_custom(
		func(a: Entities.Monster, b: Entities.Monster) -> bool:
			return origin.distance_to(a.position) < origin.distance_to(b.position)
	)
	for index: int in mini(count, targets.size()):
		_hit(world, skill, targets[index])


static func _hit(world: World, skill: int, monster: Entities.Monster) -> void:
	if Battle.strike(world, world.hero, monster, POWERS[skill], ELEMENTS[skill]) and monster.hp > 0:
		if CAUSES[skill] >= 0:
			Statuses.apply(world, monster, CAUSES[skill])
		Brain.raise(world, monster, Behaviour.Event.HURT)


static func _launch_bolt(world: World) -> void:
	var hero := world.hero
	var aim := hero.direction if hero.direction.length() >= 0.25 else Vector2(hero.facing, 0)
	var bolt := Entities.Bolt.new()
	bolt.position = hero.position
	bolt.velocity = aim.normalized() * BOLT_SPEED
	bolt.until = world.tick + BOLT_TICKS
	world.bolts.append(bolt)


## Returns whether the bolt flies on.
static func _fly(world: World, bolt: Entities.Bolt) -> bool:
	bolt.position = Movement.advance(bolt.position, bolt.velocity, 1.0)
	if world.tick >= bolt.until or world.level.tile_at(bolt.position) == Level.Tile.WALL:
		world.emit("fizzle", Protocol.HERO_ID, "range" if world.tick >= bolt.until else "wall", 0)
		return false
	for monster: Entities.Monster in world.monsters:
		if monster.hp > 0 and Movement.touches(bolt, monster):
			_hit(world, Protocol.Skill.FIREBALL, monster)
			return false
	return true
