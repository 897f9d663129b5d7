static func of_an_add_on(n: int) -> int:
	return n
