extends Node

var hp := 0


func _init(start_hp: int) -> void:
	hp = start_hp


func _ready() -> void:
	hp += 1


func hurt(damage: int) -> void:
	hp -= damage


func missing(most: int) -> int:
	return most - hp


static func leave_mark(n: int) -> int:
	FileAccess.open(OS.get_environment("MARK"), FileAccess.WRITE).store_8(1)
	return n
