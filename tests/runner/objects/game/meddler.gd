## Changes what its case does not carry, by ways that no field's name gives away.
extends RefCounted

signal poked

var _kept := Node2D.new()
var _later := func(_each: int) -> void: Stats.hits += 5


func _init() -> void:
	poked.connect(_kept.hide)


func meddle(way: int) -> void:
	var field := "hits" if way < 2 else "lines"
	match way:
		0: _by_name(field)
		1: _by_key(Stats, field)
		2: _append(_read(Stats, field))
		3: _append(_lines())
		4: [0].map(_later)
		5: poked.emit()
		6: _turn()
		7: _evict()
		8: _append(Stats.table)
		9: _append(_read(Stats, "tab" + str("le")))


func _by_name(field: String) -> void:
	Stats.set(field, 3)


func _by_key(holder: Variant, field: String) -> void:
	holder[field] = 4


func _read(holder: Variant, field: String) -> Variant:
	return holder[field]


func _append(list: Array) -> void:
	list.append("x")


func _lines() -> Array:
	return Stats.lines


func _turn() -> void:
	_kept.rotate(1.0)


func _evict() -> void:
	Stats.get_child(0).free()
