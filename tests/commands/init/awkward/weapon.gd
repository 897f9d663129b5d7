class_name Weapon
extends Resource

enum Edge { BLUNT, SHARP }

const SHINE := Color("#ffcc00")

@export var damage := 4
@export var against := Unit.Kind.NULL
var holder: Unit
var spare: Action


func is_for(kind: Unit.Kind) -> bool:
	return kind == against
