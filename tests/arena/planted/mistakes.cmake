# plant(name file "the right expression" "the wrong one")

# In the formulas.
plant(halves-to-even combat.hpp "gd::roundi(amount * (100 + variance) / 100.0)"
      "gd::to_int(std::nearbyint(amount * (100 + variance) / 100.0))")
plant(missing-mask hashing.hpp "(((digest ^ value) & MASK) * MULTIPLIER) & MASK"
      "((digest ^ value) & MASK) * MULTIPLIER")
plant(movement-in-double movement.hpp "position + speed * Protocol::TICK_SECONDS"
      "Vector2(position.x + speed.x * Protocol::TICK_SECONDS,
               position.y + speed.y * Protocol::TICK_SECONDS)")
plant(changed-constant combat.hpp "0.125" "0.12")

# In the methods.
plant(missed-field combo.hpp "last_tick = tick" "last_tick")
plant(missed-autoload combo.hpp "records.score += xp * (1 + rank())" "records.score")
plant(missed-signal combo.hpp "ranked_up.emit(rank())" "void()")

# In the rules.
plant(long-cooldown skills.cpp "world.tick + COOLDOWNS[skill]" "world.tick + COOLDOWNS[skill] + 1")
plant(stable-sort skills.cpp "gd::sort_custom(targets, nearer)"
      "std::stable_sort(targets.begin(), targets.end(), nearer)")
plant(full-grip-in-air heroics.cpp "hero.grounded ? GROUND_GRIP : AIR_GRIP" "GROUND_GRIP")
plant(early-return heroics.cpp "world.tick + REVIVE_TICKS" "world.tick + REVIVE_TICKS - 1")
plant(deadly-poison statuses.cpp "gd::mini(2 * effect.stacks, actor.hp - 1)" "2 * effect.stacks")
plant(stun-lets-time-pass brain.cpp "monster.done_at += 1" "monster.done_at += 0")
plant(floored-division postfix.cpp "left / right" "gd::floori(gd::to_float(left) / right)")
plant(late-vanishing loot.cpp "age >= LIFETIME" "age > LIFETIME")
plant(draw-on-equal-bounds loot.cpp "world.rng.randi_range(1, monster.level)"
      "1 + world.rng.randi() % monster.level")
plant(stack-of-six inventory.cpp "MAX_STACK - held.amount" "MAX_STACK + 1 - held.amount")
plant(shorter-ledges floors.cpp "rng.randi_range(4, 9)" "rng.randi_range(4, 8)")
