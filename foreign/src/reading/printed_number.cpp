#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

#include "base/text.hpp"
#include "foreign/printed.hpp"
#include "gdparity/protocol/read_float.hpp"

namespace gdparity::foreign {
namespace {

using Kind = Printed::Kind;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
/// .NET writes this minus sign in some cultures.
constexpr std::string_view kLongMinus = "\xE2\x88\x92";

/// Thousands separators besides the point and the comma: apostrophes, and spaces of several kinds.
constexpr std::string_view kGroupMarks[] = {"'",        "\xE2\x80\x99", " ",
                                            "\xC2\xA0", "\xA0",         "\xE2\x80\xAF"};

/// Where one spelling starts another, the longer comes first.
constexpr auto kKeywords = std::to_array<Printed>({{Kind::kBool, "true", 1},
                                                   {Kind::kBool, "false", 0},
                                                   {Kind::kNull, "null"},
                                                   {Kind::kNull, "<null>"},
                                                   {Kind::kExactFloat, "nan(ind)", kNan},
                                                   {Kind::kExactFloat, "nan", kNan},
                                                   {Kind::kExactFloat, "infinity", kInfinity},
                                                   {Kind::kExactFloat, "inf", kInfinity},
                                                   {Kind::kExactFloat, "1e99999", kInfinity},
                                                   {Kind::kExactFloat, "\xE2\x88\x9E", kInfinity}});

std::size_t sign_size(std::string_view text) {
  return text.starts_with('-') ? 1 : (text.starts_with(kLongMinus) ? 3 : 0);
}

std::size_t after_digits(std::string_view text, std::size_t at) {
  while (at < text.size() && is_digit(text[at])) {
    ++at;
  }
  return at;
}

template <class Float, class Bits>
std::optional<Printed> read_bits(std::string_view text) {
  text = text.substr(0, 4 + 2 * sizeof(Bits));
  const std::optional<Bits> bits = parse_integer<Bits>(text.substr(4), 16);
  if (!bits || text.size() != 4 + 2 * sizeof(Bits)) {
    return std::nullopt;
  }
  return Printed{Kind::kExactFloat, text, std::bit_cast<Float>(*bits)};
}

std::optional<Printed> read_hexadecimal(std::string_view text) {
  double number = 0;
  const auto [end, error] = read_float(text.substr(2), number, true);
  text = {text.data(), end};
  // Without an exponent it is an address or a hash, which a double would not hold.
  if (error != std::errc() || text.find_first_of("pP") == std::string_view::npos) {
    return std::nullopt;
  }
  return Printed{Kind::kExactFloat, text, number};
}

std::optional<Printed> read_decimal(std::string_view text, char point) {
  const std::size_t whole = after_digits(text, 0);
  // 007 is an id, or the decimals of 1,007.
  if (whole > 1 && text[0] == '0') {
    return std::nullopt;
  }
  std::size_t end = whole;
  if (end + 1 < text.size() && text[end] == point && is_digit(text[end + 1])) {
    end = after_digits(text, end + 1);
  }
  if (whole == 1 && end + 1 < text.size() && lower_case(text[end]) == 'e') {
    const std::size_t first = end + 1 + (text[end + 1] == '-' || text[end + 1] == '+' ? 1 : 0);
    const std::size_t last = after_digits(text, first);
    // 1e3 and 0e462097 are ids or hashes: printers write a point or the exponent's sign.
    const bool is_printed = end > whole || first > end + 1;
    end = is_printed && last > first && last - first <= 3 ? last : end;
  }
  Printed found{end == whole ? Kind::kInteger : Kind::kDecimal, text.substr(0, end)};
  std::string with_point;
  std::string_view plain = found.text;
  if (point != '.' && end > whole && text[whole] == point) {
    plain = with_point.assign(plain).replace(whole, 1, ".");
  }
  if (read_float(plain, found.number).ec != std::errc()) {
    return std::nullopt;
  }
  return found;
}

std::optional<Printed> read_unsigned(std::string_view text, char point) {
  if (text.starts_with("0x") || text.starts_with("0X")) {
    return read_hexadecimal(text);
  }
  if (!text.empty() && is_digit(text[0]) && !text.starts_with("1e99999")) {
    return read_decimal(text, point);
  }
  for (const Printed& keyword : kKeywords) {
    if (equal_in_any_case(text.substr(0, keyword.text.size()), keyword.text)) {
      return keyword;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Printed> read_printed(std::string_view text, char point) {
  if (text.starts_with("f64:")) {
    return read_bits<double, std::uint64_t>(text);
  }
  if (text.starts_with("f32:")) {
    return read_bits<float, std::uint32_t>(text);
  }
  const std::size_t sign = sign_size(text);
  std::optional<Printed> found = read_unsigned(text.substr(sign), point);
  if (!found || (sign > 0 && !found->is_number())) {
    return std::nullopt;
  }
  found->text = text.substr(0, sign + found->text.size());
  if (sign > 0) {
    found->number = -found->number;
    // No integer is written -0; C# writes a float so.
    found->kind =
        found->kind == Kind::kInteger && found->number == 0 ? Kind::kDecimal : found->kind;
  }
  return found;
}

std::optional<Printed> read_whole_printed(std::string_view text, char point) {
  const std::optional<Printed> found = read_printed(text, point);
  return found && found->text.size() == text.size() ? found : std::nullopt;
}

std::string without_groups(std::string_view text, char point) {
  const std::size_t sign = sign_size(text);
  const std::size_t lead = after_digits(text, sign);
  std::size_t group = lead;
  while (group < text.size() && !is_digit(text[group])) {
    ++group;
  }
  const std::string_view separator = text.substr(lead, group - lead);
  if (lead == sign || lead > sign + 3 || after_digits(text, group) != group + 3 ||
      (separator != (point == '.' ? "," : ".") &&
       std::ranges::count(kGroupMarks, separator) == 0)) {
    return {};
  }
  std::string plain(text.substr(0, lead));
  for (text.remove_prefix(lead);
       text.starts_with(separator) && after_digits(text, separator.size()) == separator.size() + 3;
       text.remove_prefix(separator.size() + 3)) {
    plain += text.substr(separator.size(), 3);
  }
  return read_whole_printed(plain.append(text), point) ? plain : "";
}

std::optional<Printed> read_json_word(std::string_view word) {
  if (const std::optional<Printed> printed = read_whole_printed(word)) {
    return printed;
  }
  Printed found{Kind::kDecimal, word};
  const auto [end, error] = read_float(word, found.number);
  const bool has_exponent = word.find_first_of("eE") != std::string_view::npos;
  return has_exponent && error == std::errc() && end == word.data() + word.size()
             ? std::optional(found)
             : std::nullopt;
}

Digits digits_of(const Printed& number) {
  constexpr int kDigitsKept = 19;
  std::array<char, 32> buffer{};
  std::string_view text = number.text.substr(sign_size(number.text));
  if (number.kind == Kind::kExactFloat) {
    text = {buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::abs(number.number),
                          std::chars_format::scientific, kDigitsKept - 1)
                .ptr};
  }
  Digits digits;
  bool in_fraction = false;
  for (; !text.empty() && lower_case(text[0]) != 'e'; text.remove_prefix(1)) {
    if (!is_digit(text[0])) {
      in_fraction = true;
    } else if (digits.count < kDigitsKept) {
      digits.mantissa = digits.mantissa * 10 + (text[0] - '0');
      digits.count += digits.mantissa != 0 ? 1 : 0;
      digits.last_place -= in_fraction ? 1 : 0;
    } else if (!in_fraction) {
      ++digits.last_place;
    }
  }
  if (text.size() > 1) {
    digits.last_place += parse_integer<int>(text.substr(text[1] == '+' ? 2 : 1)).value_or(0);
  }
  return digits;
}

}  // namespace gdparity::foreign
