class_name Weapon
extends Resource

enum Edge { BLUNT, SHARP }

const SHINE := Color("#ffcc00")

@export var damage := 4
@export var against := Unit.Kind.NULL
var holder: Unit
var spare: Action
var icon: Texture2D = preload("res://icon.tres")
var shown: Texture2D


func is_for(kind: Unit.Kind) -> bool:
	return kind == against


func draw(from: Unit) -> void:
	shown = icon
	from.queue_free()


func _racks_of(units: Array[Unit]) -> Array[Array]:
	var rows: Array[Array] = []
	rows.append(units)
	return rows
