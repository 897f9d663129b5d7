extends Node2D

var history = [0]

@onready var rim = $Rim


func place(worth: int) -> void:
	var tile = load("res://tile.tscn").instantiate()
	tile.worth = worth
	add_child(tile)


func show_score(score: int) -> void:
	$Hud/Score.text = str(score) if score > 0 else ""
	rim.flip_h = score > 0


func mark(tag: int) -> void:
	add_to_group("marked")
	set_meta("tag", tag)


func remember(tile: Tile, thing) -> void:
	history.append([tile, thing])
	history.append({"rim": Sprite2D.new()})


func borrow(look: Look) -> Look:
	look.uses += 1
	look.size += 1
	return look.duplicate()


func cheer(count: int) -> void:
	Events.scored.emit(count)
