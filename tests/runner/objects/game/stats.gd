extends Node

signal died(unit: Unit)

var hits := 0
var lines: Array[String] = []
var table: Array = range(5000)


func _ready() -> void:
	add_child(Node.new())
