class_name Loot
## What monsters leave behind, and how it lies on the floor.

const DROP_CHANCE := 0.7
## By `Protocol.Item`.
const WEIGHTS: Array[float] = [8.0, 3.0, 2.0, 1.0, 1.0, 0.6, 1.2, 1.2]
const TOSS_SPEED := Vector2(90, -300)
const PICKUP_DELAY := 10
const LIFETIME := 400


static func roll(world: World, monster: Entities.Monster) -> void:
	if world.rng.randf() >= DROP_CHANCE:
		return
	var item := world.rng.rand_weighted(WEIGHTS)
	var amount := 1
	if item == Protocol.Item.GOLD:
		amount = roundi(world.rng.randf_range(2.5, 7.5) * monster.level)
	elif Inventory.is_gear(item):
		# On the first floor the bounds are equal, and Godot then draws nothing.
		amount = 1 + world.rng.randi_range(1, monster.level)
	var sideways := world.rng.randf_range(-TOSS_SPEED.x, TOSS_SPEED.x)
	place(world, Entities.Stack.new(item, amount), monster.position, Vector2(sideways, TOSS_SPEED.y))


static func place(world: World, stack: Entities.Stack, position: Vector2, velocity: Vector2) -> void:
	var drop := Entities.Drop.new()
	drop.stack = stack
	drop.position = position
	drop.velocity = velocity
	drop.dropped_at = world.tick
	world.drops.append(drop)
	world.emit("drop", Protocol.HERO_ID, Protocol.ITEM_NAMES[stack.item], stack.amount)


static func update(world: World) -> void:
	var index := 0
	while index < world.drops.size():
		if _lie(world, world.drops[index]):
			index += 1
		else:
			world.drops.remove_at(index)


## Returns whether the drop is still there.
static func _lie(world: World, drop: Entities.Drop) -> bool:
	var blocked := Movement.walk(world.level, drop, 1.0)
	if blocked & Movement.Blocked.GROUND:
		drop.velocity.x = 0.0
	elif blocked & Movement.Blocked.WALL:
		drop.velocity.x *= -0.5
	var age := world.tick - drop.dropped_at
	if age >= LIFETIME:
		world.emit("vanish", Protocol.HERO_ID, Protocol.ITEM_NAMES[drop.stack.item], drop.stack.amount)
		return false
	if age >= PICKUP_DELAY and world.hero.hp > 0 and Movement.touches(drop, world.hero):
		Inventory.take(world, drop.stack)
	return drop.stack.amount > 0
