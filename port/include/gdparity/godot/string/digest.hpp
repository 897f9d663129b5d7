// MD5 (RFC 1321), SHA-1 and SHA-256 (FIPS 180-4) of a text's UTF-8.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/string/buffer.hpp>
#include <gdparity/godot/string/sha_instructions.hpp>

namespace gd {
namespace detail {

// Each `mix` takes the state through one block, whose 16 words start the `schedule`.

struct Md5 {
  static constexpr bool kIsBigEndian = false;
  static constexpr std::uint32_t kStart[] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
  static constexpr int kTurns[] = {7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
  static constexpr std::uint32_t kSines[] = {
      0xD76AA478, 0xE8C7B756, 0x242070DB, 0xC1BDCEEE, 0xF57C0FAF, 0x4787C62A, 0xA8304613,
      0xFD469501, 0x698098D8, 0x8B44F7AF, 0xFFFF5BB1, 0x895CD7BE, 0x6B901122, 0xFD987193,
      0xA679438E, 0x49B40821, 0xF61E2562, 0xC040B340, 0x265E5A51, 0xE9B6C7AA, 0xD62F105D,
      0x02441453, 0xD8A1E681, 0xE7D3FBC8, 0x21E1CDE6, 0xC33707D6, 0xF4D50D87, 0x455A14ED,
      0xA9E3E905, 0xFCEFA3F8, 0x676F02D9, 0x8D2A4C8A, 0xFFFA3942, 0x8771F681, 0x6D9D6122,
      0xFDE5380C, 0xA4BEEA44, 0x4BDECFA9, 0xF6BB4B60, 0xBEBFBC70, 0x289B7EC6, 0xEAA127FA,
      0xD4EF3085, 0x04881D05, 0xD9D4D039, 0xE6DB99E5, 0x1FA27CF8, 0xC4AC5665, 0xF4292244,
      0x432AFF97, 0xAB9423A7, 0xFC93A039, 0x655B59C3, 0x8F0CCC92, 0xFFEFF47D, 0x85845DD1,
      0x6FA87E4F, 0xFE2CE6E0, 0xA3014314, 0x4E0811A1, 0xF7537E82, 0xBD3AF235, 0x2AD7D2BB,
      0xEB86D391};

  static auto mix(auto state, const std::uint32_t* schedule) {
    for (int step = 0; step < 64; ++step) {
      const auto [a, b, c, d] = state;
      const int round = step / 16;
      const std::uint32_t mixed[] = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d,
                                     c ^ (b | ~d)};
      const int word[] = {step, 5 * step + 1, 3 * step + 5, 7 * step};
      const std::uint32_t sum = a + mixed[round] + kSines[step] + schedule[word[round] % 16];
      state = {d, b + std::rotl(sum, kTurns[round * 4 + step % 4]), b, c};
    }
    return state;
  }
};

struct Sha1 {
  static constexpr bool kIsBigEndian = true;
  static constexpr std::uint32_t kStart[] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476,
                                             0xC3D2E1F0};
  static constexpr std::uint32_t kRoots[] = {0x5A827999, 0x6ED9EBA1, 0x8F1BBCDC, 0xCA62C1D6};

  static auto mix(auto state, std::uint32_t* schedule) {
    for (int step = 0; step < 80; ++step) {
      std::uint32_t* word = schedule + step;
      if (step >= 16) {
        *word = std::rotl(word[-3] ^ word[-8] ^ word[-14] ^ word[-16], 1);
      }
      const auto [a, b, c, d, e] = state;
      const std::uint32_t mixed[] = {(b & c) | (~b & d), b ^ c ^ d, (b & c) | (b & d) | (c & d),
                                     b ^ c ^ d};
      state = {std::rotl(a, 5) + mixed[step / 20] + e + kRoots[step / 20] + *word, a,
               std::rotl(b, 30), c, d};
    }
    return state;
  }
};

struct Sha256 {
  static constexpr bool kIsBigEndian = true;
  static constexpr std::uint32_t kStart[] = {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
                                             0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19};
  static constexpr std::uint32_t kRoots[] = {
      0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4,
      0xAB1C5ED5, 0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE,
      0x9BDC06A7, 0xC19BF174, 0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F,
      0x4A7484AA, 0x5CB0A9DC, 0x76F988DA, 0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7,
      0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967, 0x27B70A85, 0x2E1B2138, 0x4D2C6DFC,
      0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85, 0xA2BFE8A1, 0xA81A664B,
      0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070, 0x19A4C116,
      0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
      0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7,
      0xC67178F2};

  static auto mix(auto state, std::uint32_t* schedule) {
    const auto turned = [](auto word, auto... turns) { return (std::rotr(word, turns) ^ ...); };
    for (int step = 0; step < 64; ++step) {
      std::uint32_t* word = schedule + step;
      if (step >= 16) {
        *word = word[-16] + (turned(word[-15], 7, 18) ^ word[-15] >> 3) + word[-7] +
                (turned(word[-2], 17, 19) ^ word[-2] >> 10);
      }
      const auto [a, b, c, d, e, f, g, h] = state;
      const std::uint32_t sum =
          h + turned(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + kRoots[step] + *word;
      state = {
          sum + turned(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c)), a, b, c, d + sum, e, f, g};
    }
    return state;
  }
};

/// A digest of bytes that come in pieces.
template <class Algorithm>
class Digest {
 public:
  void update(std::string_view bytes) {
    size_ += bytes.size();
    if (!waiting_.empty()) {
      const std::string_view part = bytes.substr(0, 64 - waiting_.size());
      bytes.remove_prefix(part.size());
      waiting_.erase(0, mix_blocks(waiting_ += part));
    }
    waiting_ += bytes.substr(mix_blocks(bytes));
  }

  /// The digest's bytes. Only once, after the last piece.
  std::string finish() {
    std::string padding = '\x80' + std::string((55 - size_) % 64, '\0');
    for (std::size_t index = 0; index < 8; ++index) {
      padding += static_cast<char>(size_ * 8 >> shift(index, 8));
    }
    update(padding);
    std::string bytes;
    for (std::size_t index = 0; index < 4 * state_.size(); ++index) {
      bytes += static_cast<char>(state_[index / 4] >> shift(index, 4));
    }
    return bytes;
  }

 private:
  /// Where the byte with this index stands in a number of `size` bytes.
  static std::size_t shift(std::size_t index, std::size_t size) {
    return 8 * (Algorithm::kIsBigEndian ? size - 1 - index % size : index % size);
  }

  /// Takes in the whole blocks, and returns how many bytes those were.
  std::size_t mix_blocks(std::string_view bytes) {
    const std::size_t whole = bytes.size() / 64 * 64;
    if constexpr (std::is_same_v<Algorithm, Sha256>) {
      if (mix_sha256_in_processor(state_.data(), Algorithm::kRoots, bytes.substr(0, whole))) {
        return whole;
      }
    }
    for (std::size_t block = 0; block < whole; block += 64) {
      std::uint32_t schedule[80] = {};
      for (std::size_t index = 0; index < 64; ++index) {
        schedule[index / 4] |= std::uint32_t{static_cast<std::uint8_t>(bytes[block + index])}
                               << shift(index, 4);
      }
      const auto mixed = Algorithm::mix(state_, schedule);
      for (std::size_t index = 0; index < state_.size(); ++index) {
        state_[index] += mixed[index];
      }
    }
    return whole;
  }

  decltype(std::to_array(Algorithm::kStart)) state_ = std::to_array(Algorithm::kStart);
  std::uint64_t size_ = 0;
  std::string waiting_;
};

template <class Algorithm>
std::string digest(std::string_view text) {
  Digest<Algorithm> context;
  context.update(text);
  return context.finish();
}

}  // namespace detail

/// SHA-256 of bytes that come in pieces, with the `update` and `finish` of a HashingContext.
using Sha256Context = detail::Digest<detail::Sha256>;

template <class Algorithm = detail::Md5>
std::string md5_text(std::string_view text) {
  return hex_encode(detail::digest<Algorithm>(text));
}

template <class Bytes = PackedByteArray>
Bytes md5_buffer(std::string_view text) {
  return to_utf8_buffer<Bytes>(detail::digest<detail::Md5>(text));
}

template <class Algorithm = detail::Sha1>
std::string sha1_text(std::string_view text) {
  return hex_encode(detail::digest<Algorithm>(text));
}

template <class Bytes = PackedByteArray>
Bytes sha1_buffer(std::string_view text) {
  return to_utf8_buffer<Bytes>(detail::digest<detail::Sha1>(text));
}

template <class Algorithm = detail::Sha256>
std::string sha256_text(std::string_view text) {
  return hex_encode(detail::digest<Algorithm>(text));
}

template <class Bytes = PackedByteArray>
Bytes sha256_buffer(std::string_view text) {
  return to_utf8_buffer<Bytes>(detail::digest<detail::Sha256>(text));
}

}  // namespace gd
