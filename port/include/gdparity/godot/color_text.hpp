// Colors as text: HTML codes and names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/vector4.hpp>

namespace gd::detail {

struct NamedColor {
  const char* name;
  std::uint32_t rgba;
};

inline constexpr NamedColor kNamedColors[] = {
#define GDPARITY_COLOR(name, rgba) {#name, rgba},
#include <gdparity/godot/color_names.inc>
};

/// A name in capitals, without what may stand between its words.
inline std::string bare_color_name(std::string_view name) {
  std::string bare;
  for (; !name.empty(); name.remove_prefix(1)) {
    const char letter = name[0];
    // The dotless i and the long s are the two other letters whose capitals are in ASCII.
    if (name.starts_with("\xC4\xB1") || (name.starts_with("\xC5\xBF") && !is_before(4))) {
      bare += letter == '\xC4' ? 'I' : 'S';
      name.remove_prefix(1);
    } else if (std::string_view(" -_'.").find(letter) == std::string_view::npos) {
      bare += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
  }
  return bare;
}

inline const NamedColor* find_color(std::string_view name) {
  const std::string wanted = bare_color_name(name);
  for (const NamedColor& color : kNamedColors) {
    if (color.name[0] == wanted[0] && bare_color_name(color.name) == wanted) {
      return &color;
    }
  }
  return nullptr;
}

inline constexpr std::string_view kColorDigits = "0123456789abcdefABCDEF";

/// How many digits each channel has in a code of this length; 0 if no code is so long.
constexpr std::size_t digits_per_channel(std::size_t length) {
  return (length == 3 || length == 4 ? 1 : 0) + (length == 6 || length == 8 ? 2 : 0);
}

inline bool is_html_color(std::string_view code) {
  code.remove_prefix(code.starts_with('#') ? 1 : 0);
  return digits_per_channel(code.size()) != 0 &&
         code.find_first_not_of(kColorDigits) == std::string_view::npos;
}

/// The engine reads the low byte of each code point, counts a wrong digit as -1, and objects only
/// if that leaves a channel negative.
inline Vector4 html_channels(std::string_view code) {
  Vector4 channels(0, 0, 0, 1);
  if (code.empty()) {
    return channels;
  }
  std::string digits;
  for (const char byte : code.substr(code.starts_with('#') ? 1 : 0)) {
    if ((byte & 0xC0) == 0x80 && !digits.empty()) {
      digits.back() = static_cast<char>((digits.back() & 3) << 6 | (byte & 0x3F));
    } else {
      digits += byte;
    }
  }
  const std::size_t width = digits_per_channel(digits.size());
  require(width != 0, "an HTML color has 3, 4, 6 or 8 digits");
  for (std::size_t channel = 0; channel < digits.size() / width; ++channel) {
    int level = 0;
    for (std::size_t place = 0; place < width; ++place) {
      const auto digit = static_cast<int>(kColorDigits.find(digits[channel * width + place]));
      level = level * 16 + (digit > 15 ? digit - 6 : digit);
    }
    require(level >= 0, "an HTML color has only hexadecimal digits");
    channels[channel] = static_cast<float>(level) / (width == 1 ? 15.0F : 255.0F);
  }
  return channels;
}

/// Eight digits.
inline std::string html_code(const Vector4& channels) {
  std::string code;
  for (const float scaled : (channels * 255.0F).round().components()) {
    const int level = clamped(truncate<std::int32_t>(scaled), 0, 255);
    code += kColorDigits[level / 16];
    code += kColorDigits[level % 16];
  }
  return code;
}

}  // namespace gd::detail
