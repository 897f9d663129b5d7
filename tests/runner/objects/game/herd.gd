extends Node

var arrivals := 0


func _init() -> void:
	child_order_changed.connect(func() -> void: arrivals += 1)


func drive(way: int) -> int:
	var speeds := 0
	for walker in get_children():
		speeds = speeds * 10 + int(walker.speed)
	match way:
		1: get_child(1).speed = 7
		2: remove_child(get_child(0))
		3: add_child(Node.new())
		4: get_child(0).add_sibling(Node.new())
	return speeds
