class_name World
## One game in progress. Nothing changes it but `step`, twenty times a second.

var rng: RandomNumberGenerator
var bestiary: Bestiary
var tick := 0
var depth := 0
var next_id := Protocol.HERO_ID + 1
var level: Level
var hero := Entities.Hero.new()
## In the order of their ids, which is the order in which they act.
var monsters: Array[Entities.Monster] = []
var bolts: Array[Entities.Bolt] = []
var drops: Array[Entities.Drop] = []
var _events: Array[Dictionary] = []


## There is no floor yet: call `descend` or `enter` first.
func _init(generator: RandomNumberGenerator, kinds: Bestiary) -> void:
	rng = generator
	bestiary = kinds


## Runs one tick and returns what happened in it.
func step(commands: Array) -> Array[Dictionary]:
	tick += 1
	_events = []
	Commands.begin_tick(hero)
	for command: Dictionary in commands:
		Commands.apply(self, command)
	Heroics.update(self)
	Skills.update_bolts(self)
	for monster: Entities.Monster in monsters:
		Statuses.update(self, monster)
		if monster.hp > 0:
			Brain.update(self, monster)
	Statuses.update(self, hero)
	Heroics.check_death(self)
	Battle.reap(self)
	Loot.update(self)
	return _events


func emit(type: String, who: int, what: String, amount: int) -> void:
	_events.append({"type": type, "who": who, "what": what, "amount": amount})


func descend() -> void:
	enter(Floors.generate(rng, depth + 1, bestiary))


## Goes one floor down, to this map. Whatever was on the last floor stays there.
func enter(map: Array[String]) -> void:
	depth += 1
	level = Level.new(map)
	monsters.clear()
	bolts.clear()
	drops.clear()
	Heroics.place(hero, level.find(Level.Tile.ENTRANCE))
	for y: int in map.size():
		for x: int in map[y].length():
			if map[y][x] >= "a":
				_spawn(bestiary.find(map[y][x]), Level.spot(x, y))
	emit("floor", hero.id, "hero", depth)


func _spawn(kind: Behaviour, position: Vector2) -> void:
	var monster := Entities.Monster.new()
	monster.id = next_id
	monster.behaviour = kind
	monster.stats = kind.stats
	monster.level = depth
	monster.hp = monster.max_hp()
	monster.position = position
	monster.done_at = tick + kind.states[0].ticks
	monster.memory.resize(kind.memory_size)
	monsters.append(monster)
	next_id += 1
