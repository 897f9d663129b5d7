class_name View
extends Node2D
## Draws a world with rectangles and letters. It changes nothing in it.

const TILE_COLOURS: Dictionary[int, Color] = {
	Level.Tile.WALL: Color.DIM_GRAY, Level.Tile.STAIRS: Color.GOLD, Level.Tile.SPIKES: Color.DARK_RED,
}
## By `Protocol.Element`.
const ELEMENT_COLOURS: Array[Color] = [Color.TAN, Color.ORANGE_RED, Color.SKY_BLUE, Color.VIOLET]
const HELP := "arrows move   space jump   enter stairs   Z X C V B skills   1-6 use   Q drop"
const FONT_SIZE := 20

var _world: World
var _news := ""
var _combo := Combo.new()


func _ready() -> void:
	_combo.ranked_up.connect(func(rank: int) -> void: _news = "combo x%d" % (1 + rank))


func present(world: World, events: Array[Dictionary]) -> void:
	_world = world
	for event: Dictionary in events:
		if event["type"] not in ["state", "jump", "land"]:
			_news = "{type} {what} {amount}".format(event)
		if event["type"] == "kill":
			_combo.add_kill(world.tick, event["amount"])
		elif event["type"] == "death":
			_combo.finish()
	queue_redraw()


func _draw() -> void:
	if _world == null:
		return
	_draw_tiles(_world.level)
	for drop: Entities.Drop in _world.drops:
		_write(drop.position, Protocol.ITEM_NAMES[drop.stack.item], Color.GOLD)
	for monster: Entities.Monster in _world.monsters:
		_draw_actor(monster, monster.behaviour.symbol, ELEMENT_COLOURS[monster.stats.element])
	for bolt: Entities.Bolt in _world.bolts:
		draw_circle(bolt.position, 7, Color.ORANGE)
	_draw_actor(_world.hero, ">" if _world.hero.facing > 0 else "<", Color.WHITE)
	_write(Vector2(10, 28), _status(_world.hero), Color.WHITE)
	_write(Vector2(10, Floors.HEIGHT * Level.TILE - 12), HELP + "      " + _news, Color.WHITE)


func _draw_tiles(level: Level) -> void:
	for y: int in level.rows.size():
		for x: int in level.rows[y].length():
			var cell := Rect2(Vector2(x, y) * Level.TILE, Vector2.ONE * Level.TILE)
			draw_rect(cell, TILE_COLOURS.get(level.tile(x, y), Color.BLACK))


func _draw_actor(actor: Entities.Actor, letter: String, colour: Color) -> void:
	var box := Rect2(actor.position, Vector2.ZERO).grow(Level.HALF)
	var health := Vector2(box.size.x * actor.hp / actor.max_hp(), 3)
	draw_rect(box, colour)
	draw_rect(Rect2(box.position - Vector2(0, 6), health), Color.GREEN)
	_write(actor.position + Vector2(-6, 6), letter, Color.BLACK)


func _status(hero: Entities.Hero) -> String:
	var text := "floor %d   level %d   hp %d   mana %d   gold %d   score %d  " % [
		_world.depth, hero.level, hero.hp, hero.mana, hero.gold, Records.score
	]
	for stack: Entities.Stack in hero.bag:
		text += " [%s %d]" % [Protocol.ITEM_NAMES[stack.item], stack.amount]
	for effect: Entities.Effect in hero.effects:
		text += " " + Protocol.STATUS_NAMES[effect.status]
	return text


func _write(at: Vector2, text: String, colour: Color) -> void:
	draw_string(ThemeDB.fallback_font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, colour)
