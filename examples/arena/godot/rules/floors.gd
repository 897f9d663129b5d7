class_name Floors
## Draws the map of a floor: tiers of ledges, the entrance below, the stairs at the top.

const WIDTH := 40
const HEIGHT := 20
## Rows from one tier to the next, which a jump just clears.
const TIER := 3
const TOP_TIER := 4
## Nothing is placed in this many columns at the entrance.
const SAFE_COLUMNS := 8
const MAX_MONSTERS := 40
const MAX_SPIKES := 10


static func generate(rng: RandomNumberGenerator, depth: int, bestiary: Bestiary) -> Array[String]:
	var rows: Array[String] = []
	for y: int in HEIGHT:
		if y == 0 or y == HEIGHT - 1:
			rows.append("#".repeat(WIDTH))
		elif y >= TOP_TIER and (y - TOP_TIER) % TIER == 0:
			rows.append("#%s#" % _ledges(rng))
		else:
			rows.append("#%s#" % ".".repeat(WIDTH - 2))
	rows[HEIGHT - 2][2] = "@"
	_scatter(rng, rows, _free_cells(rows, TOP_TIER), ">")
	var marks := "^".repeat(mini(depth - 1, MAX_SPIKES)) + _monsters(rng, depth, bestiary)
	_scatter(rng, rows, _free_cells(rows, HEIGHT - 1), marks)
	return rows


static func _ledges(rng: RandomNumberGenerator) -> String:
	var row := ".".repeat(rng.randi_range(0, 3))
	while row.length() < WIDTH - 2:
		row += "#".repeat(rng.randi_range(4, 9))
		row += ".".repeat(rng.randi_range(2, 3))
	return row.left(WIDTH - 2)


## The symbols of the floor's monsters.
static func _monsters(rng: RandomNumberGenerator, depth: int, bestiary: Bestiary) -> String:
	var weights := PackedFloat32Array()
	for kind: Behaviour in bestiary.kinds:
		weights.append(kind.weight if depth >= kind.first_depth else 0)
	var symbols := ""
	for _monster: int in mini(6 + 4 * depth, MAX_MONSTERS):
		symbols += bestiary.kinds[rng.rand_weighted(weights)].symbol
	return symbols


## The empty cells with ground under them above row `bottom`, each as `y * WIDTH + x`.
static func _free_cells(rows: Array[String], bottom: int) -> Array[int]:
	var cells: Array[int] = []
	for y: int in bottom:
		for x: int in range(SAFE_COLUMNS if y == HEIGHT - 2 else 0, WIDTH):
			if rows[y][x] == "." and rows[y + 1][x] == "#":
				cells.append(y * WIDTH + x)
	return cells


static func _scatter(
	rng: RandomNumberGenerator, rows: Array[String], cells: Array[int], marks: String
) -> void:
	for mark: String in marks:
		var cell: int = cells.pop_at(rng.randi_range(0, cells.size() - 1))
		rows[cell / WIDTH][cell % WIDTH] = mark
