extends RefCounted

const Unit := preload("unit.gd")

var hp := 100_000
var steps := 0
var rival: Unit
var dice := RandomNumberGenerator.new()
var on_death := Callable()


func step(length: int) -> int:
	steps += 1
	length *= 2
	if steps == 4321:
		return length
	return 0


func strike(target: Unit) -> int:
	var damage := randi_range(1, 1000) + dice.randi_range(1, 1000)
	target.hp -= damage
	Tally.hits += 1
	return damage if target.rival == self else 0
