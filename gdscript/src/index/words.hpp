#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace gdparity::gdscript {

/// Takes what stands before the first `mark` off the front of `rest`, and the mark too.
inline std::string_view take_until(std::string_view& rest, char mark) {
  const std::string_view front = rest.substr(0, rest.find(mark));
  rest.remove_prefix(std::min(rest.size(), front.size() + 1));
  return front;
}

inline std::vector<std::string_view> split(std::string_view text, char mark) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(take_until(text, mark));
  }
  return parts;
}

/// Whether `word` is one of `words`, which have spaces between them.
inline bool among(std::string_view word, std::string_view words) {
  for (std::size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return true;
    }
  }
  return false;
}

/// The value under a key, or null.
template <class Map, class Key>
auto find_in(Map& map, const Key& key) -> decltype(&map.begin()->second) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

/// The pointer under a key, or null.
template <class Map, class Key>
typename Map::mapped_type pointer_in(const Map& map, const Key& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : found->second;
}

}  // namespace gdparity::gdscript
