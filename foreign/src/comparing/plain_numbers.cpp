#include "comparing/plain_numbers.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

#include "base/text.hpp"

namespace gdparity::foreign {
namespace {

/// Where the processor has 64-bit mantissas, an estimate decides all but one pair in a hundred.
/// A system or an emulator may have it round to fewer bits than the type holds.
const bool kHasWideFloats = [] {
  const volatile long double one = 1;
  return std::numeric_limits<long double>::digits == 64 && one + 0x1p-63L > 1;
}();
constexpr int kMostDigits = 19;
/// Ten to this power still fits the mantissa.
constexpr int kMostDecimals = 27;
constexpr auto kPlaceValues = [] {
  std::array<long double, kMostDecimals + 1> values{};
  long double power = 1;
  for (long double& value : values) {
    value = 1 / power;
    power *= 10;
  }
  return values;
}();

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

/// An unsigned decimal's value after two roundings to 64 bits, or 0 if it is not that simple.
long double estimate(std::string_view text) {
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
  return is_simple ? mantissa * kPlaceValues[decimals] : 0;
}

/// Rounding keeps order, so if bounds around both estimates round to one double, both texts do.
bool are_same_by_estimate(std::string_view first, std::string_view second) {
  const std::size_t sign = first.starts_with('-') && second.starts_with('-') ? 1 : 0;
  const long double a = estimate(first.substr(sign));
  const long double b = estimate(second.substr(sign));
  const auto low = [](long double value) { return static_cast<double>(value * (1 - 0x1p-62L)); };
  const auto high = [](long double value) { return static_cast<double>(value * (1 + 0x1p-62L)); };
  return low(a) == high(b) && low(b) == high(a) && low(a) > 0 && low(a) < 0x1p53;
}

}  // namespace

bool are_same_plain_number(std::string_view first, std::string_view second) {
  // Long texts of one length may differ in digits that no double holds.
  const bool are_long = first.size() == second.size() && first.size() > 18;
  return kHasWideFloats && !are_long && are_same_by_estimate(first, second);
}

}  // namespace gdparity::foreign
