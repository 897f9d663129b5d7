extends Node
## What must give the same with and without the guards, and the seeds.

class Dice extends RandomNumberGenerator:
	var sides := 6

class Door:
	var open := true
	func save(first, second): return [first, second]

var order := []


func any(value):
	order.append(typeof(value))
	return value


func kept() -> Array:
	var file := FileAccess \
		.open("user://kept.txt", FileAccess.WRITE)
	file.store_string("kept")
	file.close()
	var text := (FileAccess  # a comment. With a dot
		.get_file_as_string("user://kept.txt")).to_upper()
	var error := DirAccess.open("user://").remove("kept.txt")
	var missing := FileAccess.open("res://missing.txt", FileAccess.READ)
	return [
		text, error, missing, FileAccess.get_open_error(), FileAccess.file_exists("user://kept.txt"),
		any(Door.new()).save(any(Door.new()).open, any(2.5)), any({open = 3}).open, order,
		any(func(a, b): return a - b).bind(1).call(5), any(Door.new()).call("save", 1, null),
		await any(Saves).save(4), get_stack()[0].line,
	]


func seeds() -> Array:
	var made := RandomNumberGenerator.new()
	var all := [made.seed]
	any(made).randomize()
	all.append(made.seed)
	all.append(Dice.new().seed)
	all.append(ClassDB.instantiate("RandomNumberGenerator").seed)
	var make := RandomNumberGenerator.new
	all.append(make.call().seed)
	randomize()
	all.append(randi())
	return all
