extends SceneTree
## The engine's side of this folder. Prints a line for each piece of work: its name, its
## seconds and a checksum. The seconds are processor time, in the fastest of several rounds, and
## hold next to nothing but calls of the engine's own C++.

const SIDE := 256
const IMAGE_SIDE := 128
const IMAGES := 8
const ROUNDS := 5
const QUERIES := 24
const NOISES: PackedStringArray = ["simplex", "smooth", "cellular", "perlin", "cubic", "value"]


func _init() -> void:
	if OS.get_cmdline_user_args()[0] == "noise":
		for type: int in NOISES.size():
			_time_noise(type, false)
			_time_noise(type, true)
	elif OS.get_cmdline_user_args()[0] == "shapes":
		_time_shapes()
	else:
		for map: String in ["walls", "weights", "sides"]:
			_time_paths("grid/" + map, _grid(map))
		for map: String in ["lattice", "roads"]:
			_time_paths("graph/" + map, _graph(map))
	quit()


func _time_noise(type: int, in_3d: bool) -> void:
	var noise := FastNoiseLite.new()
	noise.noise_type = type as FastNoiseLite.NoiseType
	noise.offset = Vector3(-40.5, 1000.25, 7.75)
	var best := INF
	var image: Image
	for attempt: int in ROUNDS:
		var started := _processor_time()
		for each: int in IMAGES:
			image = noise.get_image(IMAGE_SIDE, IMAGE_SIDE, false, in_3d, false)
		best = minf(best, (_processor_time() - started) / IMAGES)
	var checksum := 0
	for level: int in image.get_data():
		checksum = (checksum * 31 + level) & 0xFFFFFFFF
	print("%s/%dd %.9f %d" % [NOISES[type], 3 if in_3d else 2, best, checksum])


func _grid(map: String) -> AStarGrid2D:
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(0, 0, SIDE, SIDE)
	if map == "sides":
		grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.update()
	seed(1)
	for id: int in SIDE * SIDE:
		if map == "weights":
			grid.set_point_weight_scale(_cell(id), 1 + randi() % 4)
		else:
			grid.set_point_solid(_cell(id), randi() % 4 == 0)
	return grid


func _graph(map: String) -> AStar2D:
	var graph := AStar2D.new()
	seed(1)
	for id: int in SIDE * SIDE:
		var x := randf()
		var y := randf()
		graph.add_point(id, Vector2(_cell(id)) + (Vector2(x, y) if map == "roads" else Vector2.ZERO))
		for back: int in [1, SIDE, SIDE + 1] if map == "roads" else [1, SIDE]:
			if id >= back and (back == SIDE or id % SIDE != 0) and randi() % 5 != 0:
				graph.connect_points(id, id - back)
	return graph


func _cell(id: int) -> Vector2i:
	return Vector2i(id % SIDE, id / SIDE)


func _time_paths(title: String, map: RefCounted) -> void:
	var best := INF
	var paths: Array[PackedVector2Array]
	for attempt: int in ROUNDS:
		seed(2)
		paths.clear()
		var started := _processor_time()
		for query: int in QUERIES:
			var from: Variant = randi() % (SIDE * SIDE)
			var to: Variant = randi() % (SIDE * SIDE)
			if map is AStarGrid2D:
				from = _cell(from)
				to = _cell(to)
			paths.append(map.get_point_path(from, to))
		best = minf(best, _processor_time() - started)
	var checksum := 0
	for path: PackedVector2Array in paths:
		for point: Vector2 in path:
			checksum = (checksum * 31 + int(point.x) + int(point.y) * SIDE) & 0xFFFFFFFF
	print("%s %.9f %d" % [title, best, checksum])


func _time_shapes() -> void:
	seed(1)
	var cloud := PackedVector3Array()
	for index: int in 4096:
		cloud.append(Vector3(randf(), randf(), randf()) * 40)
	var ring := PackedVector2Array()
	for index: int in 1000:
		ring.append(Vector2.from_angle(index * TAU / 1000) * (90 + randi() % 20))
	var curve := Curve3D.new()
	for point: Vector3 in cloud.slice(0, 8):
		curve.add_point(point, -Vector3.ONE, Vector3.ONE)
	var transform := Transform3D(cloud[0], cloud[1], cloud[2], cloud[3])
	_time_calls("transform", 500, func() -> Variant: return transform * cloud)
	_time_calls("inside", 500, func() -> Variant: return Geometry2D.is_point_in_polygon(Vector2(70, 60), ring))
	_time_calls("triangulate", 5, func() -> Variant: return Geometry2D.triangulate_polygon(ring))
	_time_calls("delaunay", 5, func() -> Variant: return Geometry2D.triangulate_delaunay(ring))
	_time_calls("closest", 500, func() -> Variant: return curve.get_closest_point(cloud[9]))
	_time_calls("bake", 50, func() -> Variant:
		curve.set_bake_interval(0.2)
		return curve.get_baked_up_vectors().size())


func _time_calls(title: String, calls: int, work: Callable) -> void:
	var best := INF
	for attempt: int in ROUNDS:
		var started := _processor_time()
		for each: int in calls:
			work.call()
		best = minf(best, (_processor_time() - started) / calls)
	print("shapes/%s %.9f %d" % [title, best, hash(work.call())])


## Linux brings this count up to date when the thread sleeps.
func _processor_time() -> float:
	OS.delay_usec(100)
	var counts := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	return counts.get_slice(" ", 0).to_int() / 1e9
