class_name Unit
extends Node2D

signal wounded(amount: int)

enum Kind { NULL, EOF = 5, Kind }
enum { EAGAIN = -3, LEAST = -9223372036854775807 - 1 }

const MAX_HP := 100
const maxHp := 0.1
const TEXT := "a \"b\"\\ ??/ \u2028\u0001 größe\n"
const WEIGHTS := {Kind.NULL: [1.5, INF], Kind.EOF: []}
const MIXED := [1, "two", [[3.0]], null, {"at": Vector2(0.1, -2)}, ^"a/b", &"name", true]
const TURN := Transform3D(Basis(Vector3(1, 2, 3), Vector3(4, 5, 6), Vector3(7, 8, 9)), Vector3.UP)
const SHAPES := [
	Rect2i(1, 2, 3, 4), Plane(1, 2, 3, 4), AABB(Vector3.UP, Vector3.ONE), Transform2D.FLIP_X
]
const TINT := Color("#336699")
const FLOATS: PackedFloat32Array = [0.1, 2]
const WORDS: PackedStringArray = ["a", "b"]
const Holder := preload("res://sub/object.gd")

static var made := 0

var hp := MAX_HP:
	set(value):
		hp = maxi(value, 0)
var _hp := 7
var default := 1.5
var unit := Kind.EOF
var color := Color.WHITE
var slot_2 := Vector2i(1, 2)
var speed = 0
var note
var weapon: Weapon
var rng := RandomNumberGenerator.new()
var on_death: Callable
var curve: Curve
var by_unit: Dictionary[Unit, int] = {}
var flags: Array[bool] = [true]


class Wound:
	const DEEP := 9

	var size := DEEP

	func twice() -> int:
		return size * 2


func _init(start := 1) -> void:
	_hp = start


static func switch(new: int, this: Kind = Kind.EOF) -> int:
	made += 1
	return new + this


func hurt(amount: int) -> void:
	hp -= amount
	wounded.emit(amount)
	if hp == 0:
		Events.died.emit(self)


func hurry(by):
	speed += by * 0.5
	return speed


func collect(out: Array[int], hp: int, then := Callable(), more := [1]) -> void:
	out.append(hp + more.size())


func distance() -> float:
	return position.length()


func power() -> int:
	return weapon.damage if weapon else 1


func to_string_() -> String:
	return str(default)
