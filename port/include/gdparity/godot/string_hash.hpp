// String.hash(): hash = hash * 33 + code point, up to the first NUL.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include <gdparity/godot/utf8.hpp>

namespace gd::detail {

static_assert(std::endian::native == std::endian::little, "Godot's platforms are little-endian");

inline constexpr std::uint32_t kEmptyStringHash = 5381;

inline constexpr auto kPowersOf33 = [] {
  std::array<std::uint32_t, 9> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) {
    powers[i] = powers[i - 1] * 33;
  }
  return powers;
}();

template <class Word>
std::uint64_t load(const char* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// Loads one to eight bytes into the low end of a word, without a loop or a read beyond them.
inline std::uint64_t load_up_to_8(const char* bytes, std::size_t count) {
  if (count >= 4) {
    return load<std::uint32_t>(bytes) | load<std::uint32_t>(bytes + count - 4) << 8 * (count - 4);
  }
  return load<std::uint8_t>(bytes) | load<std::uint8_t>(bytes + count / 2) << 8 * (count / 2) |
         load<std::uint8_t>(bytes + count - 1) << 8 * (count - 1);
}

/// Sets the top bit of the first byte that is NUL or not ASCII, and of none before it.
constexpr std::uint64_t special_bytes(std::uint64_t word) {
  return (word | (word - 0x0101010101010101)) & 0x8080808080808080;
}

/// Hashes eight ASCII bytes from zero, by combining neighbours: pairs, then fours, then all.
constexpr std::uint32_t hash_of_8(std::uint64_t word) {
  const std::uint64_t pairs = (word & 0x00FF00FF00FF00FF) * 33 + (word >> 8 & 0x00FF00FF00FF00FF);
  const std::uint64_t fours =
      (pairs & 0x0000FFFF0000FFFF) * kPowersOf33[2] + (pairs >> 16 & 0x0000FFFF0000FFFF);
  return static_cast<std::uint32_t>(fours * (std::uint64_t{kPowersOf33[4]} << 32 | 1) >> 32);
}

constexpr std::uint32_t hash_code_points(std::string_view text, std::uint32_t hash) {
  while (!text.empty() && text[0] != '\0') {
    const CodePoint next = first_code_point(text);
    hash = hash * 33 + next.value;
    text.remove_prefix(next.bytes);
  }
  return hash;
}

inline std::uint32_t hash_string(std::string_view text) {
  std::uint32_t hash = kEmptyStringHash;
  while (text.size() > 8) {
    const std::uint64_t word = load<std::uint64_t>(text.data());
    if (special_bytes(word) != 0) {
      return hash_code_points(text, hash);
    }
    hash = hash * kPowersOf33[8] + hash_of_8(word);
    text.remove_prefix(8);
  }
  if (text.empty()) {
    return hash;
  }
  // Zeros in front of the last bytes add nothing.
  const std::size_t padding = 64 - 8 * text.size();
  const std::uint64_t word = load_up_to_8(text.data(), text.size());
  if (special_bytes(word) << padding != 0) {
    return hash_code_points(text, hash);
  }
  return hash * kPowersOf33[text.size()] + hash_of_8(word << padding);
}

}  // namespace gd::detail
