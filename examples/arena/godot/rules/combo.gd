class_name Combo
## Counts kills in quick succession, and scores them. It changes nothing in the world.

signal ranked_up(rank: int)

## How many ticks may lie between two kills of one streak.
const WINDOW := 60
const KILLS_PER_RANK := 3

var streak := 0
var last_tick := 0


func rank() -> int:
	return streak / KILLS_PER_RANK


func add_kill(tick: int, xp: int) -> void:
	if tick - last_tick > WINDOW:
		finish()
	streak += 1
	last_tick = tick
	Records.score += xp * (1 + rank())
	if streak % KILLS_PER_RANK == 0:
		ranked_up.emit(rank())


func finish() -> void:
	Records.best_streak = maxi(Records.best_streak, streak)
	streak = 0
