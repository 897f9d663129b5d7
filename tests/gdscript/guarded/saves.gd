extends Node

signal changed(path: String)

var first_seed := RandomNumberGenerator.new().seed
var path := "":
	set(value):
		ConfigFile.new().save(value)


func save(slot: int) -> int:
	await get_tree().process_frame
	return slot + 1
