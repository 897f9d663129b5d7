# Prints the bits of arithmetic that an optimising C++ compiler would change. port.cpp is its port.
extends SceneTree


static func bits(value: float) -> int:
	return PackedFloat64Array([value]).to_byte_array().decode_s64(0)


func _init() -> void:
	var rng := RandomNumberGenerator.new()
	rng.seed = 2027
	var rolls: Array[int] = []
	for index: int in 2000:
		rolls.append(rng.randi_range(-500, 500))
	var position := Vector2.ZERO
	var checksum: int = 17
	for roll: int in rolls:
		var speed: float = roll / 7.0
		var stored := PackedFloat32Array([speed, speed / 3.0])
		position += Vector2(speed, rng.randf_range(-9.1, 9.1)).normalized() * (1.0 / 60.0)
		checksum = checksum * 1000003 + roll
		prints(
			bits(speed * 0.1 + position.x),
			bits(position.length()),
			bits(stored[0] + stored[1]),
			bits(lerpf(speed, 0.3, rng.randf())),
			checksum
		)
	quit()
