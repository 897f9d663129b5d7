class_name Guard

signal hurt(amount: int)

static var blows := 0

var hp := 50:
	set(value):
		hp = clampi(value, 0, 100)
var rage := 0
var scars := []


func take(damage: int) -> void:
	var dealt := damage + 1
	hp -= dealt
	blows += 1
	scars.append(dealt * 3)
	if damage > 1000:
		rage = 1
	hurt.emit(dealt)
