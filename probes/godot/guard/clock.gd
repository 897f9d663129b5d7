## Stands for `Time` in rewritten scripts. Its variables are the fields of the global of that name.

const _Guard := preload("guard.gd")

static var ticks_msec: int = 0
static var ticks_usec: int = 0
static var unix_time_from_system: float = 0.0


static func get_ticks_msec() -> int:
	return ticks_msec if _Guard.case_gives_time else Time.get_ticks_msec()


static func get_ticks_usec() -> int:
	return ticks_usec if _Guard.case_gives_time else Time.get_ticks_usec()


static func get_unix_time_from_system() -> float:
	return unix_time_from_system if _Guard.case_gives_time else Time.get_unix_time_from_system()


## For a case that is taken from real play.
static func set_to_now() -> void:
	ticks_msec = Time.get_ticks_msec()
	ticks_usec = Time.get_ticks_usec()
	unix_time_from_system = Time.get_unix_time_from_system()
