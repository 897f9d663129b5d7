class_name Brain
## Runs a monster's behaviour script.


static func update(world: World, monster: Entities.Monster) -> void:
	if Statuses.has(monster, Protocol.Status.STUN):
		monster.done_at += 1
		return
	var state := monster.behaviour.states[monster.state]
	if _move(world, monster, state) or _test_fails(world, monster, state):
		raise(world, monster, Behaviour.Event.FAIL)
	# A transition on `fail` has started another animation, so no `done` follows it.
	if world.tick >= monster.done_at:
		monster.done_at = world.tick + state.ticks
		raise(world, monster, Behaviour.Event.DONE)
	if Movement.touches(monster, world.hero):
		Battle.touch(world, monster)


## Takes the first transition on `event` whose predicate holds, if any does.
static func raise(world: World, monster: Entities.Monster, event: int) -> void:
	var to_hero := world.hero.position - monster.position
	var variables: Array[int] = [
		int(monster.velocity.x), int(monster.velocity.y), int(to_hero.x), int(to_hero.y)
	]
	variables.append_array(monster.memory)
	for transition: Behaviour.Transition in monster.behaviour.states[monster.state].transitions:
		if transition.event == event and transition.predicate.run(variables, world.rng) != 0:
			transition.action.run(variables, world.rng)
			monster.velocity = Vector2(variables[0], variables[1])
			monster.memory = variables.slice(Postfix.FIRST_OWN)
			_enter(world, monster, transition.target)
			return


static func _enter(world: World, monster: Entities.Monster, target: int) -> void:
	var state := monster.behaviour.states[target]
	if target != monster.state:
		world.emit("state", monster.id, state.name, 0)
	monster.state = target
	monster.done_at = world.tick + state.ticks


## Returns whether the move was blocked.
static func _move(world: World, monster: Entities.Monster, state: Behaviour.State) -> bool:
	if state.controller == Behaviour.Controller.STANDING:
		return false
	var pace := Statuses.pace(monster)
	if state.controller == Behaviour.Controller.WALKING:
		return Movement.walk(world.level, monster, pace) & Movement.Blocked.WALL != 0
	if state.controller == Behaviour.Controller.GRAVITY:
		Movement.accelerate(monster, state.acceleration, state.speed)
	else:
		monster.velocity = Movement.seek(monster.position, world.hero.position, state.speed)
	return Movement.slide(world.level, monster, pace) != 0


static func _test_fails(world: World, monster: Entities.Monster, state: Behaviour.State) -> bool:
	if not state.has_test:
		return false
	var offset := Vector2(-state.test.x, state.test.y) if monster.velocity.x < 0.0 else state.test
	return world.level.tile_at(monster.position + offset) == Level.Tile.WALL
