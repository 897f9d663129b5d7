extends RefCounted
## FastNoiseLite. Settings come as four lists, in the order of `names`.


static func names() -> Array[PackedStringArray]:
	return [
		["noise_type", "seed", "frequency", "offset"],
		[
			"fractal_type", "fractal_octaves", "fractal_lacunarity", "fractal_gain",
			"fractal_weighted_strength", "fractal_ping_pong_strength"
		],
		["cellular_distance_function", "cellular_return_type", "cellular_jitter"],
		[
			"domain_warp_type", "domain_warp_amplitude", "domain_warp_frequency",
			"domain_warp_fractal_type", "domain_warp_fractal_octaves",
			"domain_warp_fractal_lacunarity", "domain_warp_fractal_gain", "domain_warp_enabled"
		]
	]


## What a list leaves out keeps its default.
static func make(settings: Array) -> FastNoiseLite:
	var noise := FastNoiseLite.new()
	var groups := names()
	for group: int in groups.size():
		for index: int in settings[group].size():
			noise.set(groups[group][index], settings[group][index])
	return noise


static func properties(settings: Array) -> Array:
	var noise := make(settings)
	var values := []
	for group: PackedStringArray in names():
		for property: String in group:
			values.append(noise.get(property))
	return values


static func in_1d(settings: Array, x: float) -> float:
	return make(settings).get_noise_1d(x)


static func in_2d(settings: Array, at: Vector2, x: float) -> Array:
	var noise := make(settings)
	return [noise.get_noise_2dv(at), noise.get_noise_2d(x, at.x), noise.get_noise_2d(at.y, x)]


static func in_3d(settings: Array, at: Vector3, x: float) -> Array:
	var noise := make(settings)
	return [
		noise.get_noise_3dv(at), noise.get_noise_3d(x, at.x, at.y), noise.get_noise_3d(at.z, x, x)
	]
