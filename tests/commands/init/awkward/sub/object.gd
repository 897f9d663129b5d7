const System := 1


static func main(std: int, gd: String) -> String:
	return gd + str(std)
