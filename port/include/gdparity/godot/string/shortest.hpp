// The digits with which Godot writes a float that is to be read back: Grisu2, from Loitsch,
// "Printing Floating-Point Numbers Quickly and Accurately with Integers" (2010). About one double
// in a thousand gets other digits than from std::to_chars.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include <gdparity/godot/string/decimal.hpp>

namespace gd::detail {

/// The leading 64 bits, rounded, of every eighth power of ten from 1e-300.
inline constexpr std::uint64_t kGrisuPowers[] = {
    0xAB70FE17C79AC6CA, 0xFF77B1FCBEBCDC4F, 0xBE5691EF416BD60C, 0x8DD01FAD907FFC3C,
    0xD3515C2831559A83, 0x9D71AC8FADA6C9B5, 0xEA9C227723EE8BCB, 0xAECC49914078536D,
    0x823C12795DB6CE57, 0xC21094364DFB5637, 0x9096EA6F3848984F, 0xD77485CB25823AC7,
    0xA086CFCD97BF97F4, 0xEF340A98172AACE5, 0xB23867FB2A35B28E, 0x84C8D4DFD2C63F3B,
    0xC5DD44271AD3CDBA, 0x936B9FCEBB25C996, 0xDBAC6C247D62A584, 0xA3AB66580D5FDAF6,
    0xF3E2F893DEC3F126, 0xB5B5ADA8AAFF80B8, 0x87625F056C7C4A8B, 0xC9BCFF6034C13053,
    0x964E858C91BA2655, 0xDFF9772470297EBD, 0xA6DFBD9FB8E5B88F, 0xF8A95FCF88747D94,
    0xB94470938FA89BCF, 0x8A08F0F8BF0F156B, 0xCDB02555653131B6, 0x993FE2C6D07B7FAC,
    0xE45C10C42A2B3B06, 0xAA242499697392D3, 0xFD87B5F28300CA0E, 0xBCE5086492111AEB,
    0x8CBCCC096F5088CC, 0xD1B71758E219652C, 0x9C40000000000000, 0xE8D4A51000000000,
    0xAD78EBC5AC620000, 0x813F3978F8940984, 0xC097CE7BC90715B3, 0x8F7E32CE7BEA5C70,
    0xD5D238A4ABE98068, 0x9F4F2726179A2245, 0xED63A231D4C4FB27, 0xB0DE65388CC8ADA8,
    0x83C7088E1AAB65DB, 0xC45D1DF942711D9A, 0x924D692CA61BE758, 0xDA01EE641A708DEA,
    0xA26DA3999AEF774A, 0xF209787BB47D6B85, 0xB454E4A179DD1877, 0x865B86925B9BC5C2,
    0xC83553C5C8965D3D, 0x952AB45CFA97A0B3, 0xDE469FBD99A05FE3, 0xA59BC234DB398C25,
    0xF6C69A72A3989F5C, 0xB7DCBF5354E9BECE, 0x88FCF317F22241E2, 0xCC20CE9BD35C78A5,
    0x98165AF37B2153DF, 0xE2A0B5DC971F303A, 0xA8D9D1535CE3B396, 0xFB9B7CD9A4A7443C,
    0xBB764C4CA7A44410, 0x8BAB8EEFB6409C1A, 0xD01FEF10A657842C, 0x9B10A4E5E9913129,
    0xE7109BFBA19C0C9D, 0xAC2820D9623BF429, 0x80444B5E7AA7CF85, 0xBF21E44003ACDD2D,
    0x8E679C2F5E44FF8F, 0xD433179D9C8CB841, 0x9E19DB92B4E31BA9};

/// digits * 10^exponent.
struct Shortest {
  std::uint64_t digits;
  int exponent;
};

/// Cuts digits off `high` until what is cut fits in `width`, then steps down towards the number,
/// which lies `gap` below `high`. All three have `point` bits of fraction.
constexpr Shortest fewest_digits(std::uint64_t high, std::uint64_t gap, std::uint64_t width,
                                 int point) {
  std::uint64_t unit = std::uint64_t{1} << point;
  const std::uint64_t fraction_mask = unit - 1;
  Shortest number{high >> point, 0};
  std::uint64_t cut = high & fraction_mask;
  while (number.digits >= 10 && cut + number.digits % 10 * unit <= width) {
    cut += number.digits % 10 * unit;
    unit *= 10;
    number = {number.digits / 10, number.exponent + 1};
  }
  for (; cut > width; width *= 10, gap *= 10) {
    number = {number.digits * 10 + (cut * 10 >> point), number.exponent - 1};
    cut = cut * 10 & fraction_mask;
  }
  for (; cut < gap && width - cut >= unit && (cut + unit < gap || gap - cut > cut + unit - gap);
       cut += unit) {
    --number.digits;
  }
  return number;
}

/// For a finite size above zero.
template <std::floating_point T>
Shortest shortest(T size) {
  using Limits = std::numeric_limits<T>;
  const int binade = std::max(std::ilogb(size), Limits::min_exponent - 1);
  const auto significand =
      static_cast<std::uint64_t>(std::ldexp(size, Limits::digits - 1 - binade));
  // In quarters of the last place, so that the midpoints to both neighbours are whole.
  const int shift = std::countl_zero(4 * significand + 2);
  const int exponent = binade - Limits::digits - 1 - shift;
  const bool is_nearer_below = std::has_single_bit(significand) && size > Limits::min();

  // The first stored power of ten that leaves at most 60 bits of fraction.
  const int missing = -61 - exponent;
  const int index = (missing * 78913 / (1 << 18) + (missing > 0 ? 1 : 0) + 307) / 8;
  const int power = 8 * index - 300;
  const auto scale = [&](std::uint64_t quarters) {
    const Product product = multiply(quarters << shift, kGrisuPowers[index]);
    return product.high + (product.low >> 63);
  };
  const std::uint64_t high = scale(4 * significand + 2) - 1;
  const std::uint64_t low = scale(4 * significand - (is_nearer_below ? 1 : 2)) + 1;
  const int point = -(exponent + (power * 217706 >> 16) + 1);
  const Shortest number = fewest_digits(high, high - scale(4 * significand), high - low, point);
  return {number.digits, number.exponent - power};
}

/// `String.num_scientific`: plain from 0.0001 to under 1e15, and otherwise as "1.5e+20". Before 4.5
/// it is printf's "%g".
template <std::floating_point T>
char* write_scientific(char* out, T value) {
  if (!std::isfinite(value) || value == 0) {
    return write_fixed(out, value, 0);
  }
  if (is_before(5)) {
    return std::to_chars(out, out + 16, double{value}, std::chars_format::general, 6).ptr;
  }
  out = write_text(out, value < 0 ? "-" : "");
  const Shortest number = shortest(std::abs(value));
  char buffer[20];
  const std::string_view digits(buffer, write_integer(buffer, number.digits));
  const int whole = static_cast<int>(digits.size()) + number.exponent;
  if (whole > 15 || whole < -3) {
    out = write_text(write_text(out, digits.substr(0, 1)), digits.size() > 1 ? "." : "");
    out = write_text(write_text(out, digits.substr(1)), whole > 0 ? "e+" : "e-");
    return write_integer(write_text(out, std::abs(whole - 1) < 10 ? "0" : ""), std::abs(whole - 1));
  }
  if (number.exponent >= 0) {
    return std::fill_n(write_text(out, digits), number.exponent, '0');
  }
  if (whole <= 0) {
    return write_text(std::fill_n(write_text(out, "0."), -whole, '0'), digits);
  }
  return write_text(write_text(write_text(out, digits.substr(0, whole)), "."),
                    digits.substr(whole));
}

}  // namespace gd::detail
