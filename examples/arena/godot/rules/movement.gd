class_name Movement
## How bodies move and collide. Vectors are float32, so every step here is rounded to that.

const GRAVITY := 1600
## Less than a tile a tick, so that nothing passes through a wall.
const MAX_SPEED := 760.0

enum Blocked { WALL = 1, GROUND = 2, CEILING = 4 }


## One tick later. `pace` hurries or slows a body sideways; it does not change a jump.
static func advance(position: Vector2, velocity: Vector2, pace: float) -> Vector2:
	var speed := Vector2(
		clampf(velocity.x * pace, -MAX_SPEED, MAX_SPEED), clampf(velocity.y, -MAX_SPEED, MAX_SPEED)
	)
	return position + speed * Protocol.TICK_SECONDS


## The velocity that heads straight for `target`.
static func seek(position: Vector2, target: Vector2, speed: float) -> Vector2:
	return (target - position).normalized() * speed


static func accelerate(body: Entities.Body, gravity: int, top_speed: float) -> void:
	body.velocity.y = minf(body.velocity.y + gravity * Protocol.TICK_SECONDS, top_speed)


## Moves sideways, then up or down, stopping at walls. Returns `Blocked` bits and keeps the velocity.
static func slide(level: Level, body: Entities.Body, pace: float) -> int:
	var from := body.position
	var to := advance(from, body.velocity, pace)
	var blocked := 0
	if to.x != from.x and level.blocks(Vector2(to.x, from.y)):
		blocked |= Blocked.WALL
		to.x = _against_wall(from.x, to.x)
	if to.y != from.y and level.blocks(to):
		blocked |= Blocked.GROUND if to.y > from.y else Blocked.CEILING
		to.y = _against_wall(from.y, to.y)
	body.position = to
	return blocked


## Slides under ordinary gravity. The ground or a ceiling ends the fall or the rise.
static func walk(level: Level, body: Entities.Body, pace: float) -> int:
	accelerate(body, GRAVITY, MAX_SPEED)
	var blocked := slide(level, body, pace)
	if blocked & (Blocked.GROUND | Blocked.CEILING):
		body.velocity.y = 0.0
	return blocked


static func touches(a: Entities.Body, b: Entities.Body) -> bool:
	var gap := a.position - b.position
	return absf(gap.x) < 2 * Level.HALF and absf(gap.y) < 2 * Level.HALF


static func _against_wall(from: float, to: float) -> float:
	if to > from:
		return (ceili((to + Level.HALF) / Level.TILE) - 1) * Level.TILE - Level.HALF
	return (floori((to - Level.HALF) / Level.TILE) + 1) * Level.TILE + Level.HALF
