extends RefCounted

signal wounded(amount: int)

var hp := 100
var armour := 0


func hurt(amount: int) -> void:
	if amount > armour:
		hp -= amount - armour
		wounded.emit(amount)
