extends Node

var prices = {1: 0, 2: 0}
var rules := {}


func worth(rank: int) -> int:
	var sum: int = rules.get("base", 3) if rules.get("is_open", true) else 0
	for tile: Tile in get_children():
		tile.worth += 1
		sum += tile.worth
	rules["last"] = rank
	prices[2] += sum
	return sum
