extends Node

signal died(who)
signal delete

var errno := 0


func note(amount: int) -> void:
	errno += amount
	delete.emit()
