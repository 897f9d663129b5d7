class_name Heroics
## The hero's turn: running, jumping, held skills, spikes, stairs, death and return.

const RUN_SPEED := 215.0
## How much the sideways speed can change in a tick.
const GROUND_GRIP := 70.0
const AIR_GRIP := 32.5
const JUMP_SPEED := -680.0
const MANA_PERIOD := 5
const SPIKE_BOUNCE := -420.0
const REVIVE_TICKS := 40


static func update(world: World) -> void:
	var hero := world.hero
	if hero.hp == 0:
		if world.tick == hero.revive_at:
			_revive(world)
		return
	var stunned := Statuses.has(hero, Protocol.Status.STUN)
	var actions := 0 if stunned else hero.actions
	_run(world, 0.0 if stunned else hero.direction.x, actions & Protocol.Action.JUMP != 0)
	if world.tick % MANA_PERIOD == 0:
		hero.mana = mini(hero.mana + 1, Entities.Hero.MAX_MANA)
	for skill: int in Protocol.SKILL_NAMES.size():
		if actions & (Protocol.Action.SLASH << skill) and Skills.obstacle(world, skill).is_empty():
			Skills.cast(world, skill)
	var tile := world.level.tile_at(hero.position)
	if tile == Level.Tile.SPIKES and hero.grounded and world.tick > hero.safe_until:
		hero.safe_until = world.tick + Battle.SAFE_TICKS
		hero.velocity.y = SPIKE_BOUNCE
		Battle.hurt(world, hero, "suffer", "spikes", 6 + 2 * world.depth)
	elif tile == Level.Tile.STAIRS and actions & Protocol.Action.DESCEND:
		world.descend()


## A hero whose last hit point went this tick loses every effect and half the gold.
static func check_death(world: World) -> void:
	var hero := world.hero
	if hero.hp == 0 and hero.revive_at == 0:
		var lost := hero.gold / 2
		hero.gold -= lost
		hero.effects.clear()
		hero.revive_at = world.tick + REVIVE_TICKS
		world.emit("death", hero.id, "hero", lost)


static func place(hero: Entities.Hero, spot: Vector2) -> void:
	hero.position = spot
	hero.velocity = Vector2.ZERO


static func _run(world: World, push: float, jump: bool) -> void:
	var hero := world.hero
	if push != 0.0:
		hero.facing = 1 if push > 0.0 else -1
	var grip := GROUND_GRIP if hero.grounded else AIR_GRIP
	hero.velocity.x = move_toward(hero.velocity.x, push * RUN_SPEED, grip)
	if jump and hero.grounded:
		hero.velocity.y = JUMP_SPEED
		world.emit("jump", hero.id, "hero", 0)
	var blocked := Movement.walk(world.level, hero, Statuses.pace(hero))
	if blocked & Movement.Blocked.WALL:
		hero.velocity.x = 0.0
	var landed := blocked & Movement.Blocked.GROUND != 0
	if landed and not hero.grounded:
		world.emit("land", hero.id, "hero", 0)
	hero.grounded = landed


static func _revive(world: World) -> void:
	var hero := world.hero
	place(hero, world.level.find(Level.Tile.ENTRANCE))
	hero.hp = hero.max_hp()
	hero.revive_at = 0
	hero.safe_until = world.tick + 2 * Battle.SAFE_TICKS
	world.emit("revive", hero.id, "hero", hero.hp)
