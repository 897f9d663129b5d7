class_name Level
## The tiles of one floor, seen from the side. Everything outside the map is wall.

const TILE := 40
## Every body is a square that reaches this far from its centre.
const HALF := 14

enum Tile { WALL = 35, AIR = 46, STAIRS = 62, ENTRANCE = 64, SPIKES = 94 }  # The codes of #.>@^

var rows: Array[String]
var checksum := Hashing.BASIS
var _width: int
var _tiles := PackedByteArray()


## The rows are equally long. A letter, which marks where a monster starts, is air.
func _init(map: Array[String]) -> void:
	rows = map
	_width = map[0].length()
	for row: String in map:
		_tiles.append_array(row.to_ascii_buffer())
		checksum = Hashing.mix(checksum, hash(row))


## Where a body stands in a cell.
static func spot(x: int, y: int) -> Vector2:
	return Vector2((x + 0.5) * TILE, (y + 1) * TILE - HALF)


## The spot in the first cell with this tile, or in the top left cell if there is none.
func find(wanted: int) -> Vector2:
	var index := maxi(0, _tiles.find(wanted))
	return spot(index % _width, index / _width)


func tile(x: int, y: int) -> int:
	if x < 0 or x >= _width or y < 0 or y >= rows.size():
		return Tile.WALL
	return _tiles[y * _width + x]


func tile_at(point: Vector2) -> int:
	return tile(floori(point.x / TILE), floori(point.y / TILE))


## Whether a body here would be in a wall. Resting against one is not.
func blocks(centre: Vector2) -> bool:
	var left := floori((centre.x - HALF) / TILE)
	var right := ceili((centre.x + HALF) / TILE) - 1
	var top := floori((centre.y - HALF) / TILE)
	var bottom := ceili((centre.y + HALF) / TILE) - 1
	return (
		tile(left, bottom) == Tile.WALL
		or tile(right, bottom) == Tile.WALL
		or tile(left, top) == Tile.WALL
		or tile(right, top) == Tile.WALL
	)
