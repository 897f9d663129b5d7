// Numbers from text, with the engine's rounding errors and its taste for malformed input.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include <gdparity/godot/integer.hpp>

namespace gd {
namespace detail {

constexpr bool is_digit(char character) { return character >= '0' && character <= '9'; }

/// What a name is made of: the 10 digits, the other 12 of hexadecimal numbers, and the rest.
inline constexpr std::string_view kNameParts =
    "0123456789abcdefABCDEFghijklmnopqrstuvwxyzGHIJKLMNOPQRSTUVWXYZ_";

/// 0 to 15, or 16 for what is no hexadecimal digit.
constexpr int hex_digit(char character) {
  const int letter = (character | 0x20) - 'a';
  return is_digit(character) ? character - '0' : letter >= 0 && letter < 6 ? 10 + letter : 16;
}

/// Removes a leading `-` or `+`, and says whether it was `-`.
constexpr bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) {
    text.remove_prefix(1);
  }
  return negative;
}

/// digits * 10^exponent.
struct Decimal {
  std::int64_t digits = 0;
  std::int64_t exponent = 0;
  bool is_present = false;
};

/// Removes digits with at most one point among them. Only the first 18 count, zeros included.
constexpr Decimal take_decimal(std::string_view& text) {
  Decimal number;
  int kept = 0;
  for (bool after_point = false; !text.empty(); text.remove_prefix(1)) {
    if (text[0] == '.' && !after_point) {
      after_point = true;
    } else if (!is_digit(text[0])) {
      break;
    } else if (kept < 18) {
      ++kept;
      number.digits = number.digits * 10 + (text[0] - '0');
      number.exponent -= after_point ? 1 : 0;
    } else {
      number.exponent += after_point ? 0 : 1;
    }
  }
  number.is_present = kept != 0;
  return number;
}

/// Builds the power of ten from squares, rounding at each step, and applies it in one more.
constexpr double scaled(Decimal number) {
  constexpr std::array kSquares{1e1, 1e2, 1e4, 1e8, 1e16, 1e32, 1e64, 1e128, 1e256};
  auto bits = std::min<std::int64_t>(std::max(number.exponent, -number.exponent), 511);
  double scale = 1;
  for (auto square = kSquares.begin(); bits != 0; ++square, bits /= 2) {
    scale *= bits % 2 == 1 ? *square : 1;
  }
  const auto digits = static_cast<double>(number.digits);
  return rounded(number.exponent < 0 ? digits / scale : digits * scale);
}

/// Removes a number. Where there is none it gives a zero, and removes nothing.
constexpr double take_float(std::string_view& text) {
  std::string_view rest = text;
  const bool negative = take_sign(rest);
  Decimal number = take_decimal(rest);
  text = number.is_present ? rest : text;
  if (number.is_present && (rest.starts_with('e') || rest.starts_with('E'))) {
    rest.remove_prefix(1);
    const bool shrinks = take_sign(rest);
    if (rest.empty() || !is_digit(rest[0])) {
      number.exponent = 0;  // The engine forgets the point: "1.5e" is 15.
    }
    std::int64_t written = 0;
    while (!rest.empty() && is_digit(rest[0])) {
      written = to_int32(written * 10 + (rest[0] - '0'));
      text = rest = rest.substr(1);
    }
    number.exponent = to_int32(number.exponent + (shrinks ? -written : written));
  }
  const double size = scaled(number);
  return negative ? -size : size;
}

}  // namespace detail

/// `String.to_float()`, and also how GDScript reads a literal and JSON a number. It is not
/// correctly rounded: write `gd::to_float("0.016666666666666666")` for a literal that long.
constexpr double to_float(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  return detail::take_float(text);
}

/// `String.to_int()`: every digit before the first point, whatever stands between them. Each `-`
/// before the first digit other than 0 flips the sign. 19 digits wrap, and more saturate.
constexpr std::int64_t to_int(std::string_view text) {
  constexpr std::uint64_t kLargest = INT64_MAX;
  std::uint64_t size = 0;
  std::uint8_t digits = 0;  // The engine's counter wraps too.
  bool negative = false;
  for (const char character : text.substr(0, text.find('.'))) {
    if (character == '-' && size == 0) {
      negative = !negative;
    } else if (detail::is_digit(character)) {
      const auto digit = static_cast<std::uint64_t>(character - '0');
      const std::uint64_t limit = negative ? kLargest + 1 : kLargest;
      if (digits++ > 18 && size > (limit - digit) / 10) {
        return to_int(limit);
      }
      size = size * 10 + digit;
    }
  }
  return negative ? wrapping_neg(size) : to_int(size);
}

}  // namespace gd
