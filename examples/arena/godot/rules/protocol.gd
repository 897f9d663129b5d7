class_name Protocol
## The numbers and names that a client, a server and a saved game must agree on.

const VERSION := 1
const TICK_RATE := 20
const TICK_SECONDS := 1.0 / TICK_RATE
const HERO_ID := 0

## The bits of an `input` command. Skill N is bit `SLASH << N`.
enum Action { JUMP = 1, DESCEND = 2, SLASH = 4, FIREBALL = 8, NOVA = 16, SPARK = 32, MEND = 64 }
enum Element { NONE, FIRE, ICE, STORM }
enum Skill { SLASH, FIREBALL, NOVA, SPARK, MEND }
enum Status { POISON, BURN, CHILL, STUN, REGEN, HASTE }
enum Item { GOLD, POTION, ETHER, ANTIDOTE, TONIC, SCROLL, SWORD, ARMOUR }

const ARROW_NAMES: Array[String] = ["ui_left", "ui_right", "ui_up", "ui_down"]
const ACTION_NAMES: Array[String] = ["jump", "descend", "slash", "fireball", "nova", "spark", "mend"]
const USE_NAMES: Array[String] = ["use_1", "use_2", "use_3", "use_4", "use_5", "use_6"]
const ELEMENT_NAMES: Array[String] = ["none", "fire", "ice", "storm"]
const SKILL_NAMES: Array[String] = ["slash", "fireball", "nova", "spark", "mend"]
const STATUS_NAMES: Array[String] = ["poison", "burn", "chill", "stun", "regen", "haste"]
const ITEM_NAMES: Array[String] = [
	"gold", "potion", "ether", "antidote", "tonic", "scroll", "sword", "armour"
]
