// A port that has only begun: the formulas and constants. The rest of the game is `not_run`.
using Arena;
using GdParity;

var driver = new Driver();
driver.Probe("arena.damage", Combat.Damage);
driver.Probe("arena.hit_chance", Combat.HitChance);
driver.Probe("arena.entity_hash", Hashing.Entity);
driver.Probe("arena.advance", Movement.Advance);
driver.Probe("arena.seek", Movement.Seek);
driver.Constants("arena.protocol", typeof(Protocol));
driver.Constants("arena.combat", typeof(Combat));
driver.Constants("arena.movement", typeof(Movement));
return driver.Run(args);
