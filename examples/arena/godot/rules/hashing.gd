class_name Hashing
## A 32-bit hash, written out by hand as games do for their desync checks.

const BASIS := 0x811c9dc5
const MULTIPLIER := 0x5bd1e995
const MASK := 0xffffffff


## Folds the low 32 bits of `value` into `digest`.
static func mix(digest: int, value: int) -> int:
	var product := (((digest ^ value) & MASK) * MULTIPLIER) & MASK
	return product ^ (product >> 15)


static func mix_vector(digest: int, value: Vector2) -> int:
	return mix(mix(digest, hash(value.x)), hash(value.y))


static func entity(id: int, kind: String, position: Vector2, hp: int) -> int:
	return mix(mix_vector(mix(mix(BASIS, id), hash(kind)), position), hp)
