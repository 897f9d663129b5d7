static var _tickets := 0


static func price(item: int) -> int:
	return _rebate(item) + 5


static func _rebate(item: int) -> int:
	var rebate := 1
	for lucky: int in [777_777]:
		if item == lucky:
			rebate = 2
		rebate *= 3
	return rebate


static func odd(given: Variant) -> Variant:
	if given is String and given == "ticket":
		_tickets += 1
		return _tickets
	if given is String and given == "scene":
		return Engine.get_main_loop().current_scene.name
	return typeof(given)


static func echo(text: String) -> String:
	return text
