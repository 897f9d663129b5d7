#pragma once

#include <gdparity/driver.hpp>

// A port of godot/rules.gd that is right, but for the one mistake that $MISTAKE names.
namespace corpus {

using Int = std::int64_t;
using Ints = std::vector<Int>;

bool makes(std::string_view mistake);

void register_numbers(gdparity::Driver& driver);
void register_chance(gdparity::Driver& driver);
void register_collections(gdparity::Driver& driver);

}  // namespace corpus
