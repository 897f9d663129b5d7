// String's static functions, and its tests and conversions of numbers.
#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/string/case.hpp>
#include <gdparity/godot/string/shortest.hpp>

namespace gd {
namespace detail {

template <class T>
std::string in_base(T number, int base, bool capitalize_hex) {
  char buffer[65];
  const char* end =
      base < 2 || base > 36 ? buffer : std::to_chars(buffer, buffer + 65, number, base).ptr;
  const std::string_view digits(buffer, end);
  return capitalize_hex ? to_upper(digits) : std::string(digits);
}

/// `prefix` is the small letter of "0x" or "0b". Text with another character gives 0.
constexpr std::int64_t from_base(std::string_view text, int base, char prefix) {
  const bool may_have_prefix = text.size() > 2;
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  text.remove_prefix(may_have_prefix && text[0] == '0' && (text[1] | 0x20) == prefix ? 2 : 0);
  std::int64_t size = 0;
  for (const char digit : text) {
    if (hex_digit(digit) >= base) {
      return 0;
    }
    if (size > INT64_MAX / base && !(negative && size == INT64_MAX / base + 1 && digit == '0')) {
      return negative ? INT64_MIN : INT64_MAX;
    }
    size = wrapping_add(wrapping_mul(size, base), hex_digit(digit));
  }
  return negative ? wrapping_neg(size) : size;
}

}  // namespace detail

/// String's static functions. Text itself is a std::string, and its methods are functions of `gd`.
struct String {
  String() = delete;

  /// Rounds to at most 32 decimals, or to about 15 digits, and drops zeros but for one in "1.0".
  template <class = void>
  static std::string num(double number, AsInt32 decimals = -1) {
    char buffer[detail::kNumberRoom];
    return {buffer, detail::write_fixed(buffer, number, decimals)};
  }

  /// Enough digits to give the same float back to a reader that rounds correctly.
  template <class = void>
  static std::string num_scientific(double number) {
    char buffer[detail::kNumberRoom];
    return {buffer, detail::write_scientific(buffer, number)};
  }

  /// Empty for a base outside 2 to 36.
  template <class = void>
  static std::string num_int64(AsInt number, AsInt32 base = 10, bool capitalize_hex = false) {
    return detail::in_base<std::int64_t>(number, base, capitalize_hex);
  }

  template <class = void>
  static std::string num_uint64(AsInt number, AsInt32 base = 10, bool capitalize_hex = false) {
    return detail::in_base<std::uint64_t>(number, base, capitalize_hex);
  }

  /// Also GDScript's `char`.
  static std::string chr(AsInt32 code) {
    std::string text;
    detail::append_code_point(text, static_cast<char32_t>(std::int32_t{code}));
    return text;
  }
};

/// Too large a number saturates.
constexpr std::int64_t hex_to_int(std::string_view text) {
  return detail::from_base(text, 16, 'x');
}
constexpr std::int64_t bin_to_int(std::string_view text) { return detail::from_base(text, 2, 'b'); }

constexpr bool is_valid_int(std::string_view text) {
  detail::take_sign(text);
  return !text.empty() && text.find_first_not_of("0123456789") == text.npos;
}

/// The exponent may lack its digits: "1e" is valid.
constexpr bool is_valid_float(std::string_view text) {
  detail::take_sign(text);
  const bool has_digits = detail::take_decimal(text).is_present;
  if (text.starts_with('e') || (text.starts_with('E') && !detail::is_before(4))) {
    text.remove_prefix(1);
    detail::take_sign(text);
    return has_digits && text.find_first_not_of("0123456789") == text.npos;
  }
  return has_digits && text.empty();
}

constexpr bool is_valid_ascii_identifier(std::string_view text) {
  return !text.empty() && !detail::is_digit(text[0]) &&
         text.find_first_not_of(detail::kNameParts) == text.npos;
}

constexpr bool is_valid_hex_number(std::string_view text, bool with_prefix = false) {
  const bool may_lack_digits = text.size() > 2 && detail::is_before(5);
  detail::take_sign(text);
  const std::size_t start = with_prefix ? 2 : 0;
  return (!with_prefix || text.starts_with("0x")) && (text.size() > start || may_lack_digits) &&
         text.find_first_not_of(detail::kNameParts.substr(0, 22), start) == text.npos;
}

}  // namespace gd
