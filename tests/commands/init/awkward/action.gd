class_name Action

var edge := Weapon.Edge.SHARP
var target: Node


func cost(linux: int) -> int:
	return linux * (edge + 1)
