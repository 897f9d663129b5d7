extends Control


static func percent(share: float) -> String:
	return "%d%%" % (share * 100)
