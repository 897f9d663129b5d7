extends Node

signal died(unit: Unit)

var hits := 0
var lines: Array[String] = []


func _ready() -> void:
	add_child(Node.new())
