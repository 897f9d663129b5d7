class_name Entities
## Everything that has a place on a floor. These are records; the rules are in the other scripts.


class Body:
	## The centre of the body, in pixels; y grows downward.
	var position := Vector2.ZERO
	## Pixels a second.
	var velocity := Vector2.ZERO


## An actor's numbers at level 1.
class Stats:
	var hp := 1
	var attack := 0
	var defence := 0
	var accuracy := 0
	var evasion := 0
	var element: int = Protocol.Element.NONE


class Effect:
	var status: int
	var stacks: int
	## The last tick of the effect.
	var until: int

	func _init(kind: int, count: int, last_tick: int) -> void:
		status = kind
		stacks = count
		until = last_tick


class Stack:
	var item: int
	## How many there are, or for a sword or armour how good it is.
	var amount: int

	func _init(kind: int, count: int) -> void:
		item = kind
		amount = count


class Actor:
	extends Body
	var id := Protocol.HERO_ID
	var stats: Stats
	var level := 1
	var hp := 0
	var sword := 0
	var armour := 0
	var effects: Array[Effect] = []

	func max_hp() -> int:
		return stats.hp + stats.hp * (level - 1) / 4

	func attack() -> int:
		return stats.attack + 2 * (level - 1) + sword

	func defence() -> int:
		return stats.defence + level - 1 + armour


class Hero:
	extends Actor
	const MAX_MANA := 60
	var mana := MAX_MANA
	var xp := 0
	var gold := 0
	var facing := 1
	var grounded := true
	## The last tick on which monsters and spikes cannot hurt.
	var safe_until := 0
	## The tick on which a dead hero returns; 0 while alive.
	var revive_at := 0
	## The first tick on which each skill can be cast again.
	var ready_at: Array[int] = [0, 0, 0, 0, 0]
	var bag: Array[Stack] = []
	## The bits of the arrows and of the `Protocol.Action`s that are held down.
	var arrows := 0
	var buttons := 0
	## What the player asks for in this tick. Every tick sets them anew.
	var direction := Vector2.ZERO
	var actions := 0

	func _init() -> void:
		stats = Stats.new()
		stats.hp = 100
		stats.attack = 14
		stats.defence = 4
		stats.accuracy = 40
		stats.evasion = 8
		hp = max_hp()


class Monster:
	extends Actor
	var behaviour: Behaviour
	var state := 0
	## The tick on which the state's animation ends.
	var done_at := 0
	## The script's own variables, from v4 to the highest that it names.
	var memory: Array[int] = []


class Bolt:
	extends Body
	var until := 0


class Drop:
	extends Body
	var stack: Stack
	var dropped_at := 0
