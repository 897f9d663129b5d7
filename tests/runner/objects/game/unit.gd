class_name Unit
extends RefCounted

signal hurt(amount: int)


class Coin:
	var worth: int

	func _init(given: int) -> void:
		worth = given * 2

	func add(others: Array[Coin], sides: Array[Side]) -> Coin:
		return Coin.new(worth + others[0].worth + sides[0])


static var made := 0:
	set(value): made = value + 100

var hp := 10:
	set(value):  # Clamped: no case may be.
		hp = mini(value, 10)
		if hp <= 0:
			Stats.died.emit(self)
var mana := 1:
	get = get_mana, set = set_mana
var is_dead: bool:
	get:
		return hp <= 0
var weapon: Weapon = preload("axe.tres")
var target: Unit
var rng := RandomNumberGenerator.new()


func _init() -> void:
	hurt.connect(_on_hurt)


func get_mana() -> int:
	return mana * 2


func set_mana(value: int) -> void:
	mana = value + 1


func _on_hurt(amount: int) -> void:
	hp -= amount


func hit(amount: int) -> int:
	hurt.emit(amount)
	Stats.hits += 1
	Stats.lines.append("hit")
	return hp


func sharpen() -> int:
	weapon.damage += 1
	target = self
	return weapon.damage


func count() -> int:
	made += 1
	set_mana(mana)
	return made


func subscribe() -> void:
	hurt.connect(func(_amount: int) -> void: hp -= 1)
	hurt.emit(1)


func wait() -> void:
	_wait_for_pain()


func _wait_for_pain() -> void:
	await hurt


func lambda() -> Callable:
	return hit


static func crowd(size: int) -> Array:
	return range(size).map(func(worth: int) -> Coin: return Coin.new(worth))


static func duel(one: Unit, other: Unit) -> bool:
	one.target.hp -= 1
	return one == other
