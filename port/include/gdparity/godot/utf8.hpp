// Godot's strings are code points; a port's are UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace gd::detail {

inline constexpr char32_t kReplacement = 0xFFFD;

struct CodePoint {
  char32_t value;
  std::size_t bytes;
};

/// The first character of a text that is not empty. As in Godot, and as Unicode recommends, the
/// longest start of a valid sequence that then goes wrong counts as one U+FFFD.
constexpr CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) {
    return {lead, 1};
  }
  if (lead < 0xC2 || lead > 0xF4) {
    return {kReplacement, 1};
  }
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  // The second byte's range rules out overlong forms, surrogates and values beyond U+10FFFF.
  unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  char32_t value = lead & (0x7FU >> size);
  for (std::size_t read = 1; read < size; ++read) {
    const unsigned next = read < text.size() ? static_cast<unsigned char>(text[read]) : 0U;
    if (next < low || next > high) {
      return {kReplacement, read};
    }
    value = value << 6 | (next & 0x3F);
    low = 0x80;
    high = 0xBF;
  }
  return {value, size};
}

/// Removes the first character, or gives 0 at the end.
constexpr char32_t take_code_point(std::string_view& text) {
  const CodePoint first = text.empty() ? CodePoint{0, 0} : first_code_point(text);
  text.remove_prefix(first.bytes);
  return first.value;
}

/// The text without its first `count` characters.
constexpr std::string_view skip_code_points(std::string_view text, std::int64_t count) {
  for (; count > 0 && !text.empty(); --count) {
    take_code_point(text);
  }
  return text;
}

/// How many bytes at the start are valid UTF-8.
constexpr std::size_t valid_utf8_size(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const CodePoint next = first_code_point(text.substr(size));
    if (next.value == kReplacement && text.substr(size, next.bytes) != "\xEF\xBF\xBD") {
      break;
    }
    size += next.bytes;
  }
  return size;
}

/// What a String cannot hold (0, a surrogate, too large a number) becomes U+FFFD, as in Godot.
inline void append_code_point(std::string& text, char32_t code) {
  if (code == 0 || (code >= 0xD800 && code < 0xE000) || code > 0x10FFFF) {
    code = kReplacement;
  }
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((more == 0 ? 0 : 0xFF80 >> more) | code >> 6 * more);
  for (int shift = 6 * (more - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | (code >> shift & 0x3F));
  }
}

/// Appends any bytes as valid UTF-8.
inline void append_mended(std::string& text, std::string_view bytes) {
  const std::size_t valid = valid_utf8_size(bytes);
  text.append(bytes.data(), valid);
  for (bytes.remove_prefix(valid); !bytes.empty();) {
    append_code_point(text, take_code_point(bytes));
  }
}

/// What Godot decodes of a buffer: it drops a byte order mark, and stops at a zero.
constexpr std::string_view decoded_part(std::string_view bytes) {
  bytes.remove_prefix(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  return bytes.substr(0, bytes.find('\0'));
}

}  // namespace gd::detail

namespace gd {

/// For a program that walks UTF-8 as the engine does.
using detail::first_code_point;

}  // namespace gd
