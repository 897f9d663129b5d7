extends Unit

var archer := 3


func _init(start := 2) -> void:
	archer = start


func hurt(amount: int, again := false) -> void:
	archer -= amount * (2 if again else 1)


func wound() -> Wound:
	return Wound.new()
