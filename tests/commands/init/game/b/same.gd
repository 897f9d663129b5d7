func zero(_n: int) -> int:
	return 0


func twice(n: int) -> int:
	return n + n
