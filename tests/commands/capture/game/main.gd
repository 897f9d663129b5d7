extends Node

const Rules := preload("rules.gd")
const Unit := preload("unit.gd")

var _hero := Unit.new()
var _foe := Unit.new()
var _frame := 0


func _ready() -> void:
	seed(1)
	_foe.rival = _hero
	Rules.echo("dealt %d" % _hero.strike(_foe))
	for given: Variant in ["fine", "ticket", "scene", [_ready], get_viewport(), range(20_000)]:
		Rules.odd(given)


func _physics_process(_delta: float) -> void:
	_frame += 1
	for turn in 100:
		_hero.step(_frame)
		Rules.price(777_777 if _frame == 50 and turn == 50 else turn)
