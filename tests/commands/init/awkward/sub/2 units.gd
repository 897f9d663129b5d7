class Scout:
	extends Unit

	func power() -> int:
		return hp * 2


static func größe(units: Array[Unit]) -> int:
	return units.size()
