extends RefCounted
## The calls on arrays and dictionaries that are no single expression.


static func sort(items: Array) -> void:
	items.sort()


## Sorts the indices of `keys`, and folds every comparison that was asked for into a number.
static func sort_indices(keys: Array) -> Array:
	var order := range(keys.size())
	var asked: Array[int] = [0]
	var less := func(a: int, b: int) -> bool:
		asked[0] = (asked[0] * 31 + a * 1000 + b) & 0xFFFFFFFF
		return keys[a] < keys[b]
	order.sort_custom(less)
	return [order, asked[0]]


## Decides the keys only when the sort asks, so that each pivot is the worst and it turns to its
## heap sort (McIlroy, "A Killer Adversary for Quicksort").
static func sort_against_adversary(size: int, tie: int) -> Array:
	var keys: Array[int] = []
	keys.resize(size)
	keys.fill(size)
	var so_far: Dictionary = {"decided": 0, "suspect": 0}
	var less := func(a: int, b: int) -> bool:
		if keys[a] == size and keys[b] == size:
			keys[a if a == so_far.suspect else b] = so_far.decided / tie
			so_far.decided += 1
		so_far.suspect = a if keys[a] == size else b if keys[b] == size else so_far.suspect
		return keys[a] < keys[b]
	var order := range(size)
	order.sort_custom(less)
	return order


## This and `sort_keys` are untyped, so that the script compiles in a Godot that lacks the method.
static func set_entry(d: Variant, key: int, value: int) -> void:
	d.set(key, value)


static func clear(d: Dictionary) -> void:
	d.clear()


static func sort_keys(d: Variant) -> void:
	d.sort()


static func merge(d: Dictionary, other: Dictionary, overwrite: bool) -> void:
	d.merge(other, overwrite)


## Each edit is a key and whether to erase it; otherwise it is counted.
static func count(edits: Array) -> Dictionary:
	var counts := {}
	for edit: Array in edits:
		if edit[1]:
			counts.erase(edit[0])
		else:
			counts[edit[0]] = counts.get(edit[0], 0) + 1
	return counts
