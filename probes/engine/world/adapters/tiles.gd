extends RefCounted
## A tile map's geometry. `form` is the shape, the layout and the offset axis.

## A bit for each CellNeighbor that exists: by shape, and for the last two by axis.
const NEIGHBORS: PackedInt32Array = [0x9999, 0x9999, 0x6666, 0x6666, 0x4545, 0x5454, 0x4545, 0x5454]


static func make(form: Array, size: Vector2i) -> TileMapLayer:
	var map := TileMapLayer.new()
	map.tile_set = TileSet.new()
	map.tile_set.tile_shape = form[0]
	map.tile_set.tile_layout = form[1]
	map.tile_set.tile_offset_axis = form[2]
	map.tile_set.tile_size = size
	return map


static func map_to_local(form: Array, size: Vector2i, cell: Vector2i) -> Vector2:
	var map := make(form, size)
	var local := map.map_to_local(cell)
	map.free()
	return local


## The second reading counts in eighths of a tile, and so is often on an edge.
static func local_to_map(form: Array, size: Vector2i, local: Vector2) -> Array:
	var map := make(form, size)
	var cells := [map.local_to_map(local), map.local_to_map(local * Vector2(size) / 8)]
	map.free()
	return cells


static func neighbors(form: Array, cell: Vector2i) -> Array:
	var map := make(form, Vector2i.ONE)
	var steps := []
	for neighbor: int in 16:
		if NEIGHBORS[form[0] * 2 + form[2]] >> neighbor & 1 != 0:
			var step := map.get_neighbor_cell(cell, neighbor) - cell
			steps.append(step.x * 10 + step.y)
	var around := map.get_surrounding_cells(cell)
	map.free()
	return [steps, around]


static func properties(form: Array, size: Vector2i) -> Array:
	var map := make(form, size)
	var seen := []
	for tiles: TileSet in [TileSet.new(), map.tile_set]:
		seen.append([tiles.tile_shape, tiles.tile_layout, tiles.tile_offset_axis, tiles.tile_size])
	map.free()
	return seen
