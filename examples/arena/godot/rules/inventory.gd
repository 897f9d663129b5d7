class_name Inventory
## The hero's bag. It has no gaps: when a slot empties, the later ones move up.

const SLOTS := 6
const MAX_STACK := 5
const POTION_HP := 40
const ETHER_MANA := 30
const THROW_SPEED := Vector2(200, -300)


static func is_gear(item: int) -> bool:
	return item == Protocol.Item.SWORD or item == Protocol.Item.ARMOUR


## Moves as much of `stack` to the hero as there is room for.
static func take(world: World, stack: Entities.Stack) -> void:
	var hero := world.hero
	var offered := stack.amount
	if stack.item == Protocol.Item.GOLD:
		hero.gold += stack.amount
		stack.amount = 0
	elif not is_gear(stack.item):
		for held: Entities.Stack in hero.bag:
			if held.item == stack.item:
				var moved := mini(stack.amount, MAX_STACK - held.amount)
				held.amount += moved
				stack.amount -= moved
	while stack.amount > 0 and hero.bag.size() < SLOTS:
		var moved := stack.amount if is_gear(stack.item) else mini(stack.amount, MAX_STACK)
		hero.bag.append(Entities.Stack.new(stack.item, moved))
		stack.amount -= moved
	if stack.amount < offered:
		world.emit("pickup", hero.id, Protocol.ITEM_NAMES[stack.item], offered - stack.amount)


## Consumes one of the item, or swaps gear with what the hero wears.
static func use(world: World, slot: int) -> void:
	var hero := world.hero
	var stack := hero.bag[slot]
	world.emit("use", hero.id, Protocol.ITEM_NAMES[stack.item], slot)
	var left := stack.amount - 1
	match stack.item:
		Protocol.Item.POTION:
			Battle.heal(world, hero, "potion", POTION_HP)
		Protocol.Item.ETHER:
			hero.mana = mini(hero.mana + ETHER_MANA, Entities.Hero.MAX_MANA)
		Protocol.Item.ANTIDOTE:
			Statuses.cure(world, hero, Protocol.Status.POISON)
			Statuses.cure(world, hero, Protocol.Status.BURN)
		Protocol.Item.TONIC:
			Statuses.apply(world, hero, Protocol.Status.HASTE)
		Protocol.Item.SCROLL:
			Heroics.place(hero, world.level.find(Level.Tile.STAIRS))
		Protocol.Item.SWORD:
			left = hero.sword
			hero.sword = stack.amount
		Protocol.Item.ARMOUR:
			left = hero.armour
			hero.armour = stack.amount
	stack.amount = left
	if left == 0:
		hero.bag.remove_at(slot)


## Throws the whole slot ahead of the hero.
static func drop(world: World, slot: int) -> void:
	var hero := world.hero
	var stack: Entities.Stack = hero.bag.pop_at(slot)
	Loot.place(world, stack, hero.position, Vector2(THROW_SPEED.x * hero.facing, THROW_SPEED.y))
