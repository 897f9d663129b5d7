#include "adapter.hpp"
#include "arena/combat.hpp"
#include "arena/combo.hpp"
#include "arena/driver.hpp"
#include "arena/movement.hpp"

namespace arena {

GDPARITY_OBJECT(Combo, streak, last_tick, ranked_up)
GDPARITY_OBJECT(Records, score, best_streak)

namespace {

void register_protocol(gdparity::Driver& driver) {
  using namespace Protocol;
  driver.constants("arena.protocol", {{"VERSION", VERSION},
                                      {"TICK_RATE", TICK_RATE},
                                      {"TICK_SECONDS", TICK_SECONDS},
                                      {"HERO_ID", HERO_ID},
                                      {"Action.JUMP", Action::JUMP},
                                      {"Action.DESCEND", Action::DESCEND},
                                      {"Action.SLASH", Action::SLASH},
                                      {"Action.FIREBALL", Action::FIREBALL},
                                      {"Action.NOVA", Action::NOVA},
                                      {"Action.SPARK", Action::SPARK},
                                      {"Action.MEND", Action::MEND},
                                      {"Element.NONE", Element::NONE},
                                      {"Element.FIRE", Element::FIRE},
                                      {"Element.ICE", Element::ICE},
                                      {"Element.STORM", Element::STORM},
                                      {"Skill.SLASH", Skill::SLASH},
                                      {"Skill.FIREBALL", Skill::FIREBALL},
                                      {"Skill.NOVA", Skill::NOVA},
                                      {"Skill.SPARK", Skill::SPARK},
                                      {"Skill.MEND", Skill::MEND},
                                      {"Status.POISON", Status::POISON},
                                      {"Status.BURN", Status::BURN},
                                      {"Status.CHILL", Status::CHILL},
                                      {"Status.STUN", Status::STUN},
                                      {"Status.REGEN", Status::REGEN},
                                      {"Status.HASTE", Status::HASTE},
                                      {"Item.GOLD", Item::GOLD},
                                      {"Item.POTION", Item::POTION},
                                      {"Item.ETHER", Item::ETHER},
                                      {"Item.ANTIDOTE", Item::ANTIDOTE},
                                      {"Item.TONIC", Item::TONIC},
                                      {"Item.SCROLL", Item::SCROLL},
                                      {"Item.SWORD", Item::SWORD},
                                      {"Item.ARMOUR", Item::ARMOUR},
                                      {"ARROW_NAMES", ARROW_NAMES},
                                      {"ACTION_NAMES", ACTION_NAMES},
                                      {"USE_NAMES", USE_NAMES},
                                      {"ELEMENT_NAMES", ELEMENT_NAMES},
                                      {"SKILL_NAMES", SKILL_NAMES},
                                      {"STATUS_NAMES", STATUS_NAMES},
                                      {"ITEM_NAMES", ITEM_NAMES}});
}

void register_formulas(gdparity::Driver& driver) {
  driver.probe("arena.damage", Combat::damage);
  driver.probe("arena.hit_chance", Combat::hit_chance);
  driver.probe("arena.entity_hash", Hashing::entity);
  driver.probe("arena.advance", Movement::advance);
  driver.probe("arena.seek", Movement::seek);
  driver.probe("arena.check_script",
               [](const std::string& head, const std::string& first, const std::string& second) {
                 return BehaviourParser::check(head + "\n" + first + "\n" + second);
               });
  driver.constants("arena.combat", {{"CRITICAL_CHANCE", Combat::CRITICAL_CHANCE},
                                    {"CRITICAL_FACTOR", Combat::CRITICAL_FACTOR},
                                    {"VARIANCE", Combat::VARIANCE},
                                    {"MIN_HIT_CHANCE", Combat::MIN_HIT_CHANCE},
                                    {"MAX_HIT_CHANCE", Combat::MAX_HIT_CHANCE},
                                    {"AFFINITY", Combat::AFFINITY}});
  driver.constants("arena.movement", {{"GRAVITY", Movement::GRAVITY},
                                      {"MAX_SPEED", Movement::MAX_SPEED},
                                      {"Blocked.WALL", Movement::Blocked::WALL},
                                      {"Blocked.GROUND", Movement::Blocked::GROUND},
                                      {"Blocked.CEILING", Movement::Blocked::CEILING}});
}

}  // namespace

void register_arena(gdparity::Driver& driver) {
  register_protocol(driver);
  register_formulas(driver);
  driver.global("Records", records);
  driver.probe("arena.add_kill", &Combo::add_kill);
  driver.probe("arena.finish_combo", &Combo::finish);
  driver.simulation<Adapter>("arena");
}

}  // namespace arena
