#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include <gdparity/godot.hpp>

namespace arena {

/// GDScript's `int`. Its `float` is `double`.
using Int = std::int64_t;
using gd::Vector2;

/// `Array.find`: the index, or -1.
template <class Range, class T>
Int find(const Range& range, const T& wanted) {
  const auto found = std::find(range.begin(), range.end(), wanted);
  return found == range.end() ? -1 : found - range.begin();
}

/// The numbers and names that a client, a server and a saved game must agree on.
namespace Protocol {

inline constexpr Int VERSION = 1;
inline constexpr Int TICK_RATE = 20;
inline constexpr double TICK_SECONDS = 1.0 / TICK_RATE;
inline constexpr Int HERO_ID = 0;

// clang-format off
/// The bits of an `input` command. Skill N is bit `SLASH << N`.
namespace Action { enum : Int { JUMP = 1, DESCEND = 2, SLASH = 4, FIREBALL = 8, NOVA = 16, SPARK = 32, MEND = 64 }; }
namespace Element { enum : Int { NONE, FIRE, ICE, STORM }; }
namespace Skill { enum : Int { SLASH, FIREBALL, NOVA, SPARK, MEND }; }
namespace Status { enum : Int { POISON, BURN, CHILL, STUN, REGEN, HASTE }; }
namespace Item { enum : Int { GOLD, POTION, ETHER, ANTIDOTE, TONIC, SCROLL, SWORD, ARMOUR }; }
// clang-format on

template <std::size_t N>
using Names = std::array<std::string_view, N>;

inline constexpr Names<4> ARROW_NAMES{"ui_left", "ui_right", "ui_up", "ui_down"};
inline constexpr Names<7> ACTION_NAMES{"jump", "descend", "slash", "fireball",
                                       "nova", "spark",   "mend"};
inline constexpr Names<6> USE_NAMES{"use_1", "use_2", "use_3", "use_4", "use_5", "use_6"};
inline constexpr Names<4> ELEMENT_NAMES{"none", "fire", "ice", "storm"};
inline constexpr Names<5> SKILL_NAMES{"slash", "fireball", "nova", "spark", "mend"};
inline constexpr Names<6> STATUS_NAMES{"poison", "burn", "chill", "stun", "regen", "haste"};
inline constexpr Names<8> ITEM_NAMES{"gold",  "potion", "ether", "antidote",
                                     "tonic", "scroll", "sword", "armour"};

}  // namespace Protocol
}  // namespace arena
