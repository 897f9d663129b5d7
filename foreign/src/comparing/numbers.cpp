#include "comparing/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace gdparity::foreign {
namespace {

using Kind = Printed::Kind;

/// The coarsest printers that are anyone's default: C++ streams and Godot 3.
constexpr int kFewestDefaultDigits = 6;

std::string_view without_leading_zeros(std::string_view integer) {
  return integer.substr(std::min(integer.find_first_of("123456789"), integer.size()));
}

/// Beyond 2^53 many integers share a double, so the digits must agree too.
bool is_same_integer(const Printed& integer, const Printed& other) {
  const std::string_view digits = without_leading_zeros(integer.text);
  if (other.kind == Kind::kInteger) {
    return digits == without_leading_zeros(other.text);
  }
  const std::string whole = std::string(digits) + ".0";
  return std::abs(integer.number) > 0x1p64 || whole == without_leading_zeros(other.text) ||
         whole == fmt::format("{:.1f}", std::abs(other.number));
}

/// Printers of doubles agree beyond the 17th digit, so these come from a wider type.
bool differ_beyond_a_double(const Printed& first, const Printed& second) {
  const auto is_long = [](const Printed& each) {
    return each.kind == Kind::kDecimal && each.text.size() > 18 && digits_of(each).count > 17;
  };
  return first.text.size() == second.text.size() && is_long(first) && is_long(second) &&
         digits_of(first).last_place == digits_of(second).last_place &&
         !std::ranges::equal(first.text, second.text,
                             [](char a, char b) { return a == b || !is_digit(a) || !is_digit(b); });
}

bool rounds_to(const Digits& longer, const Digits& shorter) {
  const int dropped = shorter.last_place - longer.last_place;
  if (dropped > 19) {
    return shorter.mantissa == 0;
  }
  std::uint64_t unit = 1;
  for (int digit = 0; digit < dropped; ++digit) {
    unit *= 10;
  }
  const std::uint64_t kept = longer.mantissa / unit;
  const std::uint64_t rest = longer.mantissa % unit;
  // Printers differ on halves, and the longer text was rounded too.
  return dropped > 0 && ((shorter.mantissa == kept && rest <= unit / 2) ||
                         (shorter.mantissa == kept + 1 && rest >= unit / 2));
}

/// A float32 printed with its own shortest digits, and not so few that any number would pass.
bool is_short_float32(const Printed& printed) {
  const std::string shortest = fmt::format("{}", static_cast<float>(printed.number));
  const std::optional<Printed> again = read_whole_printed(shortest);
  return printed.kind == Kind::kDecimal && digits_of(printed).count >= 7 && again &&
         again->number == printed.number;
}

/// A float32 that was printed with the 9 digits that keep it whole, Godot's 14, or more.
bool is_long_float32(const Printed& printed) {
  const double narrow = static_cast<float>(printed.number);
  return printed.kind == Kind::kDecimal && digits_of(printed).count >= 9 &&
         std::abs(narrow - printed.number) <= 0.5 * std::pow(10.0, digits_of(printed).last_place);
}

}  // namespace

void Precision::include(const Digits& digits) {
  decimals = std::max(decimals, -digits.last_place);
  significant = std::max(significant, digits.count);
}

bool have_same_value(const Printed& first, const Printed& second) {
  if (first.number != second.number) {
    return std::isnan(first.number) && std::isnan(second.number);
  }
  if (first.number == 0) {
    return std::signbit(first.number) == std::signbit(second.number);
  }
  if (differ_beyond_a_double(first, second)) {
    return false;
  }
  if (std::abs(first.number) < 0x1p53) {
    return true;
  }
  return first.kind == Kind::kInteger
             ? is_same_integer(first, second)
             : second.kind != Kind::kInteger || is_same_integer(second, first);
}

bool is_shortened(const Printed& shorter, const Printed& longer, Precision column) {
  if (shorter.kind == Kind::kExactFloat || !std::isfinite(longer.number) ||
      (shorter.kind == Kind::kInteger && longer.kind == Kind::kInteger) ||
      (shorter.number != 0 && std::signbit(shorter.number) != std::signbit(longer.number))) {
    return false;
  }
  const Digits digits = digits_of(shorter);
  if (!rounds_to(digits_of(longer), digits)) {
    return false;
  }
  // Where no point is written, whole numbers are whole: 5 is not 5.3 cut short.
  if (shorter.kind == Kind::kInteger && column.decimals == 0) {
    column = {kFewestDefaultDigits, kFewestDefaultDigits};
  }
  column.include(digits);
  // The printer kept so many decimals, or so many significant digits.
  int last_place = -std::min(column.decimals, kFewestDefaultDigits);
  if (digits.mantissa != 0) {
    last_place = std::max(last_place, digits.last_place + digits.count -
                                          std::min(column.significant, kFewestDefaultDigits));
  }
  return last_place >= digits.last_place ||
         std::abs(shorter.number - longer.number) <= 0.5000001 * std::pow(10.0, last_place);
}

Value value_of(const Printed& printed) {
  if (printed.kind == Kind::kInteger) {
    const auto size =
        parse_integer<std::uint64_t>(printed.text.substr(printed.text.find_first_of("0123456789")));
    return size ? Value(printed.number < 0 ? 0 - *size : *size) : Value(printed.text);
  }
  if (printed.is_number()) {
    return printed.text.starts_with("f32:") ? Value(static_cast<float>(printed.number))
                                            : Value(printed.number);
  }
  if (printed.kind == Kind::kBool) {
    return printed.number != 0;
  }
  return printed.kind == Kind::kNull ? Value() : Value(printed.text);
}

std::pair<Value, Value> likely_values(const Printed& first, const Printed& second) {
  const auto likely = [](const Printed& printed, const Printed& other) {
    const bool is_narrow =
        is_long_float32(printed) || (is_short_float32(printed) && other.kind != Kind::kInteger);
    return is_narrow ? Value(static_cast<float>(printed.number)) : value_of(printed);
  };
  std::pair values(likely(first, second), likely(second, first));
  return values.first == values.second ? std::pair(value_of(first), value_of(second)) : values;
}

}  // namespace gdparity::foreign
