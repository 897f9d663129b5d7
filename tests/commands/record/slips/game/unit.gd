extends RefCounted
## Each function has one slip, in a comment: the right text, an arrow, and the wrong text.

var health := 100
var armour := 0
var title := ""
var stock := {}


func wounded() -> bool:
	return health < 1234  # < => <=


func guarded() -> bool:
	return armour == 808 and health > 5000  # > => >=


func lethal(hp: int) -> bool:
	return health - hp * 3 <= armour  # <= => <


func titled() -> bool:
	return title == "duke" and armour >= 450  # >= => >


func stocked() -> bool:
	return stock.get("bread", 0) >= 333  # >= => >


func fields_meet() -> bool:
	return health == armour * 7 + 5  # + 5 => + 6
