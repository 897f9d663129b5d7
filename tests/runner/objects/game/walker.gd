extends Node2D

@export var speed := 1.0
var level: int
@onready var shadow: Node2D = $Shadow


func _ready() -> void:
	level = speed * 2


func walk(fate: int) -> float:
	position.x += speed
	if fate == 1:
		shadow.hide()
	elif fate == 2:
		queue_free()
	elif fate == 3:
		shadow.free()
	elif fate == 4:
		add_child(Node.new())
		add_to_group("tired")
		set_meta("steps", 1)
	elif fate == 5:
		remove_child(shadow)
		add_child(Node.new())
	return position.x
