extends RigidBody3D

signal thrown(body)

var tow = RigidBody3D.new()


func _init() -> void:
	add_child(tow)
	apply_central_force(Vector3.ONE)


func push(way: int) -> Variant:
	match way:
		1:
			apply_torque(Vector3i.UP)
			call("apply_impulse", Vector3.UP, Vector3.ZERO)
		2: tow.apply_central_force(Vector3.ZERO)
		3: return RigidBody2D.new()
		4:
			var made := RigidBody2D.new()
			made.apply_torque(1)
			return made
		5:
			var wreck := Node2D.new()
			wreck.add_child(RigidBody2D.new())
			wreck.get_child(0).apply_torque(1)
			return wreck
		6, 7:
			var made := RigidBody2D.new()
			made.apply_torque(1)
			thrown.emit(made)
			if way == 7:
				made.apply_torque(2)
	return null


static func is_late(limit: int) -> bool:
	var micro := Time.get_ticks_usec()
	return Time.get_ticks_msec() + micro + Time.get_unix_time_from_system() > limit
