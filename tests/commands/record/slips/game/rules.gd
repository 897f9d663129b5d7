## Each function has one slip, in a comment: the right text, an arrow, and the wrong text.

enum Rank { PAGE = 3, KING = 71 }

const BOSS := "lich"
const PRICES := {"pie": 3, "ale": 7, "gem": 41}


static func exact(gold: int) -> bool:
	return gold == 7431  # 7431 => 7432


static func below(gold: int) -> bool:
	return gold < 81234  # < => <=


static func above(gold: int) -> bool:
	return gold > 500001  # > => >=


static func at_least(gold: int) -> bool:
	return gold >= 77777  # 77777 => 77778


static func both(gold: int, hp: int) -> bool:
	return gold == 7431 and hp < 10  # < 10 => <= 10


static func both_turned(gold: int, hp: int) -> bool:
	return hp > 250 and gold == 90210  # > => >=


static func three(gold: int, hp: int, level: int) -> bool:
	return gold == 4242 and hp == 311 and level > 37  # 37 => 38


static func either(gold: int, hp: int) -> bool:
	return gold == 31337 or hp == 499  # 31337 => 31338


static func window(gold: int) -> bool:
	return gold > 5000 and gold < 5004  # 5004 => 5005


static func computed(gold: int, hp: int) -> bool:
	return gold - hp * 40 >= 1234  # >= => >


static func computed_exact(gold: int, hp: int) -> bool:
	return gold * 3 + hp == 100003  # + hp => - hp


static func square(gold: int) -> bool:
	return gold * gold > 1522756  # > => >=


static func quotient(gold: int) -> bool:
	return gold / 7 == 12345  # 12345 => 12346


static func remainder(gold: int, hp: int) -> bool:
	return gold % 1000 == 777 and hp > 400  # > => >=


static func product(hp: int, level: int) -> bool:
	return hp * level == 7387  # 7387 => 7388


static func gap(gold: int) -> bool:
	return absi(gold - 654321) <= 3  # <= => <


static func pair(gold: int, hp: int) -> bool:
	return gold == hp * 1000 + 17  # 17 => 18


static func fast(speed: float) -> bool:
	return speed > 731.25  # > => >=


static func scaled(speed: float) -> bool:
	return speed * 0.5 + 3.0 <= 250.0  # <= => <


static func narrow(speed: float) -> bool:
	return speed > 12.0 and speed < 12.01  # 12.01 => 12.001


static func fire(word: String) -> bool:
	return word == "fire"  # fire => fira


static func fire_and_gold(gold: int, word: String) -> bool:
	return word == "fire" and gold > 999000  # > => >=


static func listed(word: String) -> bool:
	return word in ["axe", "bow", "club"]  # "club" => "clue"


static func prefix(word: String) -> bool:
	return word.begins_with("sir ")  # sir  => sire


static func named(level: int, word: String) -> bool:
	return word == BOSS and level >= 60  # >= => >


static func priced(word: String) -> bool:
	return PRICES.get(word, 0) > 40  # 40 => 41


static func has_key(bag: Dictionary) -> bool:
	return bag.has("torch")  # torch => touch


static func key_in(hp: int, bag: Dictionary) -> bool:
	return "rope" in bag and hp == 123  # 123 => 124


static func key_value(bag: Dictionary) -> bool:
	return bag.get("arrows", 0) > 640  # > => >=


static func two_keys(bag: Dictionary) -> bool:
	return bag.has("flint") and bag.has("steel")  # and => or


static func key_against(gold: int, bag: Dictionary) -> bool:
	return bag.has("toll") and bag["toll"] * 9 > gold + 100  # > => >=


static func cell(at: Vector2i) -> bool:
	return at.x == 317 and at.y == -44  # -44 => -45


static func reach(at: Vector2i) -> bool:
	return at.x + at.y > 1500  # > => >=


static func rolled(rolls: Array) -> bool:
	return rolls.has(613)  # 613 => 614


static func first_roll(rolls: Array) -> bool:
	return rolls.size() > 2 and rolls[2] >= 901  # >= => >


static func rank(hp: int, level: int) -> bool:
	return level == Rank.KING and hp < 77  # < => <=


static func element(word: String, hp: int) -> int:
	match word:
		"fire":
			return hp * 2
		"ice":
			return hp / 2  # 2 => 3
	return hp


static func nested(gold: int, hp: int, word: String) -> int:
	if word == "north":
		if gold > 123456 and gold < 123460:
			if hp == 404:
				return gold + hp  # + => -
	return gold % 3
