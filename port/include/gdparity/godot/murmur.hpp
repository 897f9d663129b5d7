// MurmurHash3 with Godot's seed, a 32-bit word at a time.
#pragma once

#include <bit>
#include <cstdint>

namespace gd::detail {

class Murmur {
 public:
  constexpr Murmur& add(std::uint32_t word) {
    state_ = std::rotl(state_ ^ scrambled(word), 13) * 5 + 0xE6546B64;
    return *this;
  }

  constexpr Murmur& add(std::uint64_t words) {
    return add(static_cast<std::uint32_t>(words)).add(static_cast<std::uint32_t>(words >> 32));
  }

  constexpr Murmur& add(std::int32_t value) { return add(static_cast<std::uint32_t>(value)); }
  constexpr Murmur& add(std::int64_t value) { return add(static_cast<std::uint64_t>(value)); }

  // Both zeros count as one value, as do all NaNs.
  constexpr Murmur& add(float value) {
    return add(value != value ? std::uint32_t{0x7FC00000}
                              : std::bit_cast<std::uint32_t>(value + 0.0F));
  }
  constexpr Murmur& add(double value) {
    return add(value != value ? std::uint64_t{0x7FF8000000000000}
                              : std::bit_cast<std::uint64_t>(value + 0.0));
  }

  /// The state without the final mix, which is where Godot stops for a float.
  constexpr std::uint32_t unfinished() const { return state_; }

  /// Godot gives the last one to three bytes, and the length, only for a buffer of raw bytes.
  constexpr std::uint32_t finished(std::uint32_t last_bytes = 0, std::uint32_t length = 0) const {
    std::uint32_t hash = state_ ^ scrambled(last_bytes) ^ length;
    hash = (hash ^ hash >> 16) * 0x85EBCA6B;
    hash = (hash ^ hash >> 13) * 0xC2B2AE35;
    return hash ^ hash >> 16;
  }

 private:
  static constexpr std::uint32_t scrambled(std::uint32_t word) {
    return std::rotl(word * 0xCC9E2D51, 15) * 0x1B873593;
  }

  std::uint32_t state_ = 0x7F07C65;
};

}  // namespace gd::detail
