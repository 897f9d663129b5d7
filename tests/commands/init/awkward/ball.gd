extends RigidBody2D

var kicked_at := 0


func kick(power: float) -> void:
	var now := Time.get_ticks_msec()
	if now - kicked_at > 700:
		kicked_at = now
		apply_central_impulse(Vector2(power, 0))
		apply_torque(2)


func split(power: float) -> RigidBody2D:
	var half := RigidBody2D.new()
	if power > 3:
		half.apply_impulse(Vector2(0, power), Vector2.ONE)
	return half
