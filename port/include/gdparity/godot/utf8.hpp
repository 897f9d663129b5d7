// Godot's strings are code points; a port's are UTF-8.
#pragma once

#include <cstddef>
#include <string_view>

namespace gd::detail {

struct CodePoint {
  char32_t value;
  std::size_t bytes;
};

/// The first character of a text that is not empty. As in Godot, and as Unicode recommends, the
/// longest start of a valid sequence that then goes wrong counts as one U+FFFD.
constexpr CodePoint first_code_point(std::string_view text) {
  constexpr char32_t kReplacement = 0xFFFD;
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

}  // namespace gd::detail
