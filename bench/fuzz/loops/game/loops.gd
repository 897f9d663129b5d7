## Where marks cost the most: a branch, and next to no other work.
static func thirds(start: int) -> int:
	var total := start
	for index in 250_000:
		if index % 3 == 0:
			total += index
		total += 1
	return total
