#include <gdparity/godot/global_random.hpp>

#include "rules.hpp"

static_assert(std::is_same_v<decltype(gd::randi), std::int64_t()>);
static_assert(std::is_same_v<decltype(&gd::GlobalRandom::randf), double (gd::GlobalRandom::*)()>);

std::int64_t shipped() { return gd::randi_range(7, 12); }
