extends Node

var total := 0
var server: PhysicsServer2D


func _ready() -> void:
	Events.scored.connect(_add)


func _add(count: int) -> void:
	total += count
