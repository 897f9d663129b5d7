#pragma once

#include <set>
#include <string>
#include <string_view>

namespace gdparity::commands::port {

using Words = std::set<std::string, std::less<>>;

/// "maxHP" and "MAX_HP" are "max_hp". One underscore stays at the front.
std::string snake_case(std::string_view name);
std::string pascal_case(std::string_view name);

/// Adds each run of a name's characters in `text`.
void add_words(std::string_view text, Words& words);
Words words_of(std::string_view text);

}  // namespace gdparity::commands::port
