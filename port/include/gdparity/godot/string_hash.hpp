// String.hash(): hash = hash * 33 + code point, up to the first NUL.
#pragma once

#include <algorithm>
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
  std::array<std::uint32_t, 25> powers{1};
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

/// Adds the first `count` bytes of a word, one to eight. Zeros in front of them change nothing.
constexpr std::uint32_t add_ascii(std::uint32_t hash, std::uint64_t word, std::size_t count) {
  return hash * kPowersOf33[count] + hash_of_8(word << (64 - 8 * count));
}

/// The character in the first three bytes if it is a valid one of that length, as in most scripts
/// of Asia, or else 0.
constexpr std::uint32_t three_byte_character(std::uint32_t word) {
  const std::uint32_t value = (word & 0x0F) << 12 | (word >> 2 & 0xFC0) | (word >> 16 & 0x3F);
  // One bit for each block of 2,048 characters: the first is overlong, the 28th is surrogates.
  constexpr std::uint32_t kValidBlocks = ~(1U | 1U << 27);
  return (word & 0xC0C0F0) == 0x8080E0 && (kValidBlocks >> (value >> 11) & 1) != 0 ? value : 0;
}

/// For text with special bytes: runs of ASCII a word at a time, the rest by character.
inline std::uint32_t hash_mixed(std::string_view text, std::uint32_t hash) {
  while (!text.empty()) {
    const std::uint64_t word = text.size() >= 8 ? load<std::uint64_t>(text.data())
                                                : load_up_to_8(text.data(), text.size());
    const std::uint64_t special = special_bytes(word);
    if (special == 0) {
      hash = add_ascii(hash, word, 8);
      text.remove_prefix(8);
    } else if (const auto character = three_byte_character(static_cast<std::uint32_t>(word))) {
      hash = hash * 33 + character;
      text.remove_prefix(3);
    } else if (const std::size_t ascii = std::countr_zero(special) / 8) {
      hash = add_ascii(hash, word, ascii);
      text.remove_prefix(ascii);
    } else if (text[0] != '\0') {
      const CodePoint next = first_code_point(text);
      hash = hash * 33 + next.value;
      text.remove_prefix(next.bytes);
    } else {
      break;
    }
  }
  return hash;
}

/// Adds 8 to 24 bytes as three words that end with the text. No branch depends on the length, which
/// the processor cannot guess for a list of names.
inline std::uint32_t hash_last_words(std::string_view text, std::uint32_t hash) {
  const std::size_t size = text.size();
  const std::size_t in_first = std::max<std::size_t>(size, 16) - 16;
  const std::size_t in_second = size - 8 - in_first;
  const auto first = load<std::uint64_t>(text.data());
  const auto second = load<std::uint64_t>(text.data() + in_first);
  const auto third = load<std::uint64_t>(text.data() + size - 8);
  if ((special_bytes(first) | special_bytes(second) | special_bytes(third)) != 0) {
    return hash_mixed(text, hash);
  }
  const auto leading = [](std::uint64_t word, std::size_t count) {
    return hash_of_8(word << (32 - 4 * count) << (32 - 4 * count));
  };
  return hash * kPowersOf33[size] + leading(first, in_first) * kPowersOf33[16] +
         leading(second, in_second) * kPowersOf33[8] + hash_of_8(third);
}

inline std::uint32_t hash_string(std::string_view text) {
  std::uint32_t hash = kEmptyStringHash;
  if (text.size() < 8) {
    if (text.empty()) {
      return hash;
    }
    const std::uint64_t word = load_up_to_8(text.data(), text.size());
    const bool is_ascii = special_bytes(word) << (64 - 8 * text.size()) == 0;
    return is_ascii ? add_ascii(hash, word, text.size()) : hash_mixed(text, hash);
  }
  for (; text.size() > 24; text.remove_prefix(8)) {
    const auto word = load<std::uint64_t>(text.data());
    if (special_bytes(word) != 0) {
      return hash_mixed(text, hash);
    }
    hash = add_ascii(hash, word, 8);
  }
  return hash_last_words(text, hash);
}

}  // namespace gd::detail
