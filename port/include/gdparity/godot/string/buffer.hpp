// Between text and a PackedByteArray. Any contiguous range of bytes will do for an argument.
#pragma once

#include <cstring>
#include <iterator>
#include <string>
#include <string_view>

#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/parse.hpp>
#include <gdparity/godot/utf8.hpp>

namespace gd {
namespace detail {

template <class Bytes>
std::string_view bytes_of(const Bytes& bytes) {
  static_assert(sizeof(*std::data(bytes)) == 1, "give a PackedByteArray, or other bytes");
  return {reinterpret_cast<const char*>(std::data(bytes)),
          static_cast<std::size_t>(std::size(bytes))};
}

/// A packed array of numbers, vectors or colours with these bytes.
template <class Packed>
Packed packed_from(std::string_view bytes) {
  Packed packed;
  packed.resize(bytes.size() / sizeof(*packed.data()));
  bytes.copy(reinterpret_cast<char*>(packed.data()), packed.size() * sizeof(*packed.data()));
  return packed;
}

}  // namespace detail

template <class Bytes = PackedByteArray>
Bytes to_utf8_buffer(std::string_view text) {
  return detail::packed_from<Bytes>(text);
}

/// A character beyond ASCII becomes a space.
template <class Bytes = PackedByteArray>
Bytes to_ascii_buffer(std::string_view text) {
  Bytes bytes;
  while (!text.empty()) {
    const char32_t code = detail::take_code_point(text);
    bytes.push_back(code < 0x80 ? code : U' ');
  }
  return bytes;
}

/// Reads Latin-1, up to a zero.
template <class Bytes = PackedByteArray>
std::string get_string_from_ascii(const Bytes& bytes) {
  const std::string_view all = detail::bytes_of(bytes);
  std::string text;
  for (const char byte : all.substr(0, all.find('\0'))) {
    detail::append_code_point(text, static_cast<unsigned char>(byte));
  }
  return text;
}

/// Drops a byte order mark, stops at a zero, and gives U+FFFD for what is not UTF-8.
template <class Bytes = PackedByteArray>
std::string get_string_from_utf8(const Bytes& bytes) {
  std::string text;
  detail::append_mended(text, detail::decoded_part(detail::bytes_of(bytes)));
  return text;
}

template <class Bytes = PackedByteArray>
std::string hex_encode(const Bytes& bytes) {
  std::string text;
  for (const char byte : detail::bytes_of(bytes)) {
    text += "0123456789abcdef"[byte >> 4 & 15];
    text += "0123456789abcdef"[byte & 15];
  }
  return text;
}

/// Empty unless the text is pairs of hexadecimal digits.
template <class Bytes = PackedByteArray>
Bytes hex_decode(std::string_view text) {
  Bytes bytes;
  for (; !text.empty(); text.remove_prefix(2)) {
    if (text.size() < 2 || detail::hex_digit(text[0]) > 15 || detail::hex_digit(text[1]) > 15) {
      return {};
    }
    bytes.push_back(detail::hex_digit(text[0]) * 16 + detail::hex_digit(text[1]));
  }
  return bytes;
}

}  // namespace gd
