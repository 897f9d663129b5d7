#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace gdparity {

/// Where the first quote, backslash or control character from `at` on stands, or the text's size.
/// Eight bytes are tested at once: a branch for each is mispredicted at every string's end.
inline std::size_t end_of_plain_run(std::string_view text, std::size_t at) {
  constexpr std::uint64_t kEach = 0x0101010101010101;
  for (; std::endian::native == std::endian::little && at + 8 <= text.size(); at += 8) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text.data() + at, 8);
    const std::uint64_t borrowed =
        ((bytes ^ kEach * '"') - kEach) | ((bytes ^ kEach * '\\') - kEach) | (bytes - kEach * ' ');
    if (const std::uint64_t found = borrowed & ~bytes & kEach * 0x80; found != 0) {
      return at + std::countr_zero(found) / 8;
    }
  }
  while (at < text.size() && text[at] != '"' && text[at] != '\\' &&
         static_cast<unsigned char>(text[at]) >= ' ') {
    ++at;
  }
  return at;
}

}  // namespace gdparity
