extends RefCounted
## Chooses the calls to keep, and appends each to the spool at once.
##
## Reading inputs is slow. So a function's calls are read as they start only while it has credit,
## which idle frames earn. After that a call costs nothing, unless it reaches a new mark.

const _Guard := preload("../guard/guard.gd")
const _Inputs := preload("inputs.gd")
const _Marks := preload("../guard/marks.gd")

## Credit counts objects.
const MOST_CREDIT := 200.0
const CREDIT_OF_FRAME := 0.05
const CREDIT_OF_ROUND := 20.0
## How many calls are kept whatever they reach: at first, and in each later round.
const FIRST_SAMPLES := 8
const SAMPLES := 3
## Its first call may be one that cannot be replayed, so a mark is new in two rounds.
const TRIES := 2
const MOST_CALLERS := 4
const MOST_FAILURES_IN_A_ROW := 12
const MOST_BYTES_OF_FUNCTION := 2 << 20
const MOST_STOPS := 20


class _Tap:
	var credit: float = MOST_CREDIT
	var samples: int = FIRST_SAMPLES
	var frame := 0
	var round_end := 0
	## The latest call, if it was read as it started.
	var latest := PackedByteArray()
	var failures := 0
	var bytes := 0


var _plan: Dictionary = _read(OS.get_environment("GDPARITY_CAPTURE"))
var _inputs := _Inputs.new(_read(_plan.driver_plan).world.classes)
var _spool := FileAccess.open(_plan.spool, FileAccess.READ_WRITE)
var _noted: Array = preload("noted.tres").values
var _taps := {}
var _tries := {}
## The marks that are new again in the next round.
var _again: Array[int] = []
## Each round is twice as long as the last, which bounds what any session keeps.
var _round_end := 16
## The hashes of all that the spool has.
var _written := {}
var _stops := 0
var _is_reading := false
var _counts_frames := false


func _init() -> void:
	_spool.seek_end()
	_noted.resize(_plan.noted)
	_Guard.begin(_plan.seed)
	_Guard.report = _note_stop


## Not in another thread, nor in a getter that the reading of inputs runs.
func may_look(mark: int) -> bool:
	if OS.get_thread_caller_id() != OS.get_main_thread_id():
		_Marks.hits[mark] = 1
		return false
	if not _counts_frames and Engine.get_main_loop() is SceneTree:
		_counts_frames = true
		(Engine.get_main_loop() as SceneTree).process_frame.connect(_start_frame)
	return not _is_reading


func enter(mark: int, function: int, values: Array) -> void:
	if not _taps.has(function):
		_taps[function] = _Tap.new()
		_taps[function].round_end = _round_end
		_write(var_to_bytes(mark))
	var tap: _Tap = _taps[function]
	var frame := Engine.get_process_frames()
	tap.credit = minf(tap.credit + (frame - tap.frame) * CREDIT_OF_FRAME, MOST_CREDIT)
	tap.frame = frame
	if tap.round_end != _round_end:
		tap.round_end = _round_end
		tap.credit = maxf(tap.credit, CREDIT_OF_ROUND)
		tap.samples = maxi(tap.samples, SAMPLES)
	tap.latest = PackedByteArray()
	if tap.credit <= 0:
		_Marks.hits[mark] = 1
		return
	tap.latest = _read_call(function, values, true)
	tap.credit -= _inputs.cost
	if tap.samples > 0 and _write_call(tap, tap.latest):
		tap.samples -= 1


func reach(mark: int, function: int, values: Array) -> void:
	_Marks.hits[mark] = 1
	_tries[mark] = _tries.get(mark, 0) + 1
	if _tries[mark] < TRIES:
		_again.append(mark)
	_write(var_to_bytes(mark))
	if not values.is_empty():
		_keep(function, values)
	var is_noted := func(caller: int) -> bool: return typeof(_noted[_plan.taps[caller].noted]) != TYPE_NIL
	var callers: Array = _plan.callers.get(function, []).filter(is_noted)
	for caller: int in callers.slice(0, MOST_CALLERS):
		var tap: Dictionary = _plan.taps[caller]
		_keep(caller, _noted.slice(tap.noted, tap.noted + 1 + tap.inputs + tap.saved.size()))


func _keep(function: int, values: Array) -> void:
	var tap: _Tap = _taps.get(function)
	if tap == null:
		return
	if not tap.latest.is_empty():
		_write_call(tap, tap.latest)
	elif tap.failures < MOST_FAILURES_IN_A_ROW and tap.bytes < MOST_BYTES_OF_FUNCTION:
		_write_call(tap, _read_call(function, values, false))


func _read_call(function: int, values: Array, is_at_start: bool) -> PackedByteArray:
	_is_reading = true
	var bytes := _inputs.read(_plan.taps[function], values, is_at_start)
	_is_reading = false
	_taps[function].failures = _taps[function].failures + 1 if _inputs.has_failed() else 0
	return bytes


func _write_call(tap: _Tap, bytes: PackedByteArray) -> bool:
	if bytes.is_empty() or tap.bytes >= MOST_BYTES_OF_FUNCTION or not _write(bytes):
		return false
	tap.bytes += bytes.size()
	return true


func _write(bytes: PackedByteArray) -> bool:
	var key := hash(bytes) | bytes.size() << 32
	if _written.has(key):
		return false
	_written[key] = true
	_spool.store_32(bytes.size())
	_spool.store_buffer(bytes)
	_spool.flush()
	return true


func _start_frame() -> void:
	_noted.fill(null)
	if Engine.get_process_frames() < _round_end:
		return
	_round_end = 2 * Engine.get_process_frames()
	for mark: int in _again + _plan.entries:
		_Marks.hits[mark] = 0
	_again.clear()


func _note_stop(message: String) -> void:
	push_error(message)
	if _stops < MOST_STOPS and OS.get_thread_caller_id() == OS.get_main_thread_id():
		_stops += int(_write(var_to_bytes(message)))


static func _read(file: String) -> Dictionary:
	return FileAccess.open(file, FileAccess.READ).get_var()
