class_name Statuses
## Effects that last. An actor's effects act in the order in which they began.

## In ticks, by `Protocol.Status`.
const DURATIONS: Array[int] = [60, 30, 50, 12, 80, 100]
const MAX_POISON_STACKS := 3
const POISON_PERIOD := 10
const BURN_PERIOD := 5
const BURN_DAMAGE := 2
const REGEN_PERIOD := 8
const CHILL_PACE := 0.6
const HASTE_PACE := 1.45


static func has(actor: Entities.Actor, status: int) -> bool:
	return _find(actor, status) >= 0


static func pace(actor: Entities.Actor) -> float:
	var chill := CHILL_PACE if has(actor, Protocol.Status.CHILL) else 1.0
	return chill * HASTE_PACE if has(actor, Protocol.Status.HASTE) else chill


## Burn and chill cancel each other, poison stacks, a stun cannot be renewed, and the rest can.
static func apply(world: World, actor: Entities.Actor, status: int) -> void:
	if status == Protocol.Status.BURN and cure(world, actor, Protocol.Status.CHILL):
		return
	if status == Protocol.Status.CHILL and cure(world, actor, Protocol.Status.BURN):
		return
	var index := _find(actor, status)
	if index < 0:
		index = actor.effects.size()
		actor.effects.append(Entities.Effect.new(status, 0, 0))
	elif status == Protocol.Status.STUN:
		return
	var effect := actor.effects[index]
	effect.stacks = mini(effect.stacks + 1, MAX_POISON_STACKS if status == Protocol.Status.POISON else 1)
	effect.until = world.tick + DURATIONS[status]
	world.emit("status", actor.id, Protocol.STATUS_NAMES[status], effect.stacks)


## Returns whether the actor had the status.
static func cure(world: World, actor: Entities.Actor, status: int) -> bool:
	var index := _find(actor, status)
	if index >= 0:
		actor.effects.remove_at(index)
		world.emit("cured", actor.id, Protocol.STATUS_NAMES[status], 0)
	return index >= 0


static func update(world: World, actor: Entities.Actor) -> void:
	var index := 0
	while index < actor.effects.size() and actor.hp > 0:
		var effect := actor.effects[index]
		var left := effect.until - world.tick
		if left < DURATIONS[effect.status]:
			_pulse(world, actor, effect, left)
		if left > 0:
			index += 1
		else:
			actor.effects.remove_at(index)
			world.emit("expired", actor.id, Protocol.STATUS_NAMES[effect.status], 0)


static func _pulse(world: World, actor: Entities.Actor, effect: Entities.Effect, left: int) -> void:
	if effect.status == Protocol.Status.POISON and left % POISON_PERIOD == 0:
		# Poison never takes the last hit point.
		if actor.hp > 1:
			Battle.hurt(world, actor, "suffer", "poison", mini(2 * effect.stacks, actor.hp - 1))
	elif effect.status == Protocol.Status.BURN and left % BURN_PERIOD == 0:
		Battle.hurt(world, actor, "suffer", "burn", BURN_DAMAGE)
	elif effect.status == Protocol.Status.REGEN and left % REGEN_PERIOD == 0:
		Battle.heal(world, actor, "regen", ceili(actor.max_hp() * 0.025))


static func _find(actor: Entities.Actor, status: int) -> int:
	for index: int in actor.effects.size():
		if actor.effects[index].status == status:
			return index
	return -1
