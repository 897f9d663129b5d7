class_name Weapon
extends Resource

@export var damage := 1
@export var kind := "blunt"


func against(armor: int) -> int:
	return damage if kind == "magic" else maxi(damage - armor, 0)
