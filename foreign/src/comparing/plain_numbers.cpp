#include "comparing/numbers.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "base/text.hpp"

namespace gdparity::foreign {
namespace {

// With from_chars in place of this, comparing two tables takes a seventh longer.
constexpr int kMostDigits = 19;
/// Five to this power still fits 63 bits.
constexpr int kMostDecimals = 27;

/// A negative power of ten, cut off after 64 bits: `bits` over two to the `shift`.
struct PlaceValue {
  std::uint64_t bits = 0;
  int shift = 0;
};

constexpr auto kPlaceValues = [] {
  std::array<PlaceValue, kMostDecimals + 1> values{};
  std::uint64_t fives = 1;
  for (int decimals = 0; decimals <= kMostDecimals; ++decimals, fives *= 5) {
    PlaceValue& value = values[decimals] = {0, decimals};
    for (std::uint64_t rest = 2; value.bits >> 63 == 0; ++value.shift) {
      value.bits = value.bits * 2 + (rest >= fives ? 1 : 0);
      rest = (rest >= fives ? rest - fives : rest) * 2;
    }
  }
  return values;
}();

/// The nearest double, or 0 for the one number in a hundred that is too close to call.
double scaled(std::uint64_t mantissa, PlaceValue place) {
  const int zeros = std::countl_zero(mantissa);
  const std::uint64_t high = mantissa << zeros >> 32;
  const std::uint64_t low = mantissa << zeros & UINT32_MAX;
  // The product's top 62 bits. All that was cut off adds less than 2, and rounding keeps order.
  const auto top = static_cast<std::int64_t>((high * (place.bits >> 32) +
                                              (high * (place.bits & UINT32_MAX) >> 32) +
                                              (low * (place.bits >> 32) >> 32)) >>
                                             2);
  const auto unit =
      std::bit_cast<double>(static_cast<std::uint64_t>(1023 + 66 - place.shift - zeros) << 52);
  return static_cast<double>(top) == static_cast<double>(top + 2) ? static_cast<double>(top) * unit
                                                                  : 0;
}

/// Appends digits to `number`, eight at a time while that many follow, and says how many.
int take_digits(const char*& at, const char* end, std::uint64_t& number) {
  static_assert(std::endian::native == std::endian::little);
  const char* start = at;
  for (std::uint64_t word = 0; end - at >= 8; at += 8) {
    std::memcpy(&word, at, 8);
    word ^= 0x3030303030303030;
    if (((word | (word + 0x7676767676767676)) & 0x8080808080808080) != 0) {
      break;
    }
    word = (word * 10 + (word >> 8)) & 0x00ff00ff00ff00ff;
    word = (word * 100 + (word >> 16)) & 0x0000ffff0000ffff;
    number = number * 100'000'000 + ((word * 10'000 + (word >> 32)) & 0xffffffff);
  }
  for (; at != end && is_digit(*at); ++at) {
    number = number * 10 + (*at - '0');
  }
  return static_cast<int>(at - start);
}

}  // namespace

double simple_decimal(std::string_view text) {
  const char* at = text.data();
  const char* end = at + text.size();
  std::uint64_t mantissa = 0;
  int digits = 0;
  for (; at != end && is_digit(*at); ++at, ++digits) {
    mantissa = mantissa * 10 + (*at - '0');
  }
  const int whole = digits;
  if (whole == 0 || (whole > 1 && text[0] == '0')) {
    return 0;
  }
  int decimals =
      end - at > 1 && *at == '.' && is_digit(at[1]) ? take_digits(++at, end, mantissa) : 0;
  digits += decimals;
  if (whole == 1 && end - at == 4 && lower_case(at[0]) == 'e' && (at[1] == '+' || at[1] == '-') &&
      is_digit(at[2]) && is_digit(at[3])) {
    decimals += ((at[2] - '0') * 10 + (at[3] - '0')) * (at[1] == '-' ? 1 : -1);
    at = end;
  }
  const bool is_simple =
      at == end && digits <= kMostDigits && decimals >= 0 && decimals <= kMostDecimals;
  return is_simple && mantissa != 0 ? scaled(mantissa, kPlaceValues[decimals]) : 0;
}

bool are_same_plain_number(std::string_view first, std::string_view second) {
  // Long texts of one length may differ in digits that no double holds.
  if (first.size() == second.size() && first.size() > 18) {
    return false;
  }
  const std::size_t sign = first.starts_with('-') && second.starts_with('-') ? 1 : 0;
  const double number = simple_decimal(first.substr(sign));
  return number > 0 && number < 0x1p53 && number == simple_decimal(second.substr(sign));
}

}  // namespace gdparity::foreign
