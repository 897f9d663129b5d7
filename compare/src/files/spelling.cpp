#include "files/dump_tally.hpp"

#include <bit>
#include <charconv>
#include <cstring>

#include "gdparity/protocol/value.hpp"

namespace gdparity::compare {
namespace {

using Text = const char*;

constexpr std::uint64_t kEachByte = 0x0101010101010101;

std::uint64_t word_at(Text text) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  return word;
}

/// The lowest byte whose top bit is set here is the first quote, backslash or control character.
std::uint64_t string_stops(std::uint64_t word) {
  const auto below = [](std::uint64_t bytes, unsigned limit) {
    return (bytes - kEachByte * limit) & ~bytes & (kEachByte * 0x80);
  };
  return below(word ^ (kEachByte * '"'), 1) | below(word ^ (kEachByte * '\\'), 1) |
         below(word, ' ');
}

char skip_spaces(Text& text) {
  while (*text == ' ') {
    ++text;
  }
  return *text;
}

bool is_in_word(char character) {
  return character >= '-' && character != ':' && character != ']' && character < '{';
}

/// Steps both over a string if it is the same plain text.
bool take_same_string(Text& a, Text& b) {
  for (std::size_t at = 1;; at += 8) {
    const std::uint64_t word = word_at(a + at);
    const std::uint64_t stops = string_stops(word);
    if (((word ^ word_at(b + at)) & (stops ^ (stops - 1))) != 0) {
      return false;
    }
    if (stops != 0) {
      at += std::countr_zero(stops) / 8;
      if (a[at] != '"') {
        return false;
      }
      a += at + 1;
      b += at + 1;
      return true;
    }
  }
}

bool take_same_word(Text& a, Text& b) {
  std::size_t size = 0;
  while (is_in_word(a[size]) && a[size] == b[size]) {
    ++size;
  }
  if (size == 0 || is_in_word(a[size]) || is_in_word(b[size])) {
    return false;
  }
  a += size;
  b += size;
  return true;
}

/// Eight hex digits in either case, or more than 32 bits if one is none.
std::uint64_t hex_at(Text text) {
  const std::uint64_t word = word_at(text);
  const auto within = [](std::uint64_t bytes, unsigned low, unsigned high) {
    return (bytes + kEachByte * (0x80 - low)) & ~(bytes + kEachByte * (0x7f - high));
  };
  const std::uint64_t letters = within(word | kEachByte * 0x20, 'a', 'f') & (kEachByte * 0x80);
  if (((within(word, '0', '9') | letters) & ~word & (kEachByte * 0x80)) != kEachByte * 0x80) {
    return UINT64_MAX;
  }
  std::uint64_t digits = (word & (kEachByte * 0x0f)) + (letters >> 7) * 9;
  digits = (digits << 4 | digits >> 8) & 0x00ff00ff00ff00ff;
  digits = (digits << 8 | digits >> 16) & 0x0000ffff0000ffff;
  return (digits << 16 | digits >> 32) & 0xffffffff;
}

/// A number in any of its spellings. A float's bits are those of the float64.
struct Number {
  enum Kind : std::uint8_t { kNone, kInt, kFloat } kind = kNone;
  std::uint64_t bits = 0;
};

Number take_number(Text& text) {
  const std::string_view start(text, 5);
  if (start == "\"f32:" || start == "\"f64:") {
    const bool is_wide = text[2] == '6';
    const std::uint64_t high = hex_at(text + 5);
    const std::uint64_t low = is_wide ? hex_at(text + 13) : 0;
    text += is_wide ? 22 : 14;
    const double narrow = std::bit_cast<float>(static_cast<std::uint32_t>(high));
    return {(high | low) >> 32 == 0 && text[-1] == '"' ? Number::kFloat : Number::kNone,
            is_wide ? high << 32 | low : std::bit_cast<std::uint64_t>(narrow)};
  }
  const bool is_quoted = start.starts_with("\"i:");
  std::int64_t integer = 0;
  const Text digits = text + (is_quoted ? 3 : 0);
  const auto [end, error] = std::from_chars(digits, digits + 21, integer);
  text = end + (is_quoted ? 1 : 0);
  const bool is_whole =
      is_quoted ? *end == '"' : !is_in_word(*end) && (integer != 0 || *digits == '0');
  return {error == std::errc() && is_whole ? Number::kInt : Number::kNone,
          static_cast<std::uint64_t>(integer)};
}

bool take_same_scalar(Text& a, Text& b) {
  if (*a == '"' ? *b == '"' && take_same_string(a, b) : take_same_word(a, b)) {
    return true;
  }
  const Number first = take_number(a);
  const Number second = take_number(b);
  return first.kind != Number::kNone && first.kind == second.kind && first.bits == second.bits;
}

bool take_mark(Text& a, Text& b, char mark) {
  if (skip_spaces(a) != mark || skip_spaces(b) != mark) {
    return false;
  }
  ++a;
  ++b;
  return true;
}

bool take_same_key(Text& a, Text& b) {
  return skip_spaces(a) == '"' && skip_spaces(b) == '"' && take_same_string(a, b) &&
         take_mark(a, b, ':');
}

bool take_same_value(Text& a, Text& b, int depth) {
  const char open = skip_spaces(a);
  skip_spaces(b);
  if (open != '[' && open != '{') {
    return take_same_scalar(a, b);
  }
  if (depth == kMaxNesting || !take_mark(a, b, open)) {
    return false;
  }
  const char close = open == '[' ? ']' : '}';
  if (take_mark(a, b, close)) {
    return true;
  }
  do {
    if ((open == '{' && !take_same_key(a, b)) || !take_same_value(a, b, depth + 1)) {
      return false;
    }
  } while (take_mark(a, b, ','));
  return take_mark(a, b, close);
}

/// For a writer that puts "out" first: `{"in":X,"out":Y}` against `{"out":Y,"in":X}`.
bool are_swapped(std::string_view in_first, std::string_view out_first) {
  const std::size_t in = out_first.rfind("\"in\"");
  if (in == std::string_view::npos) {
    return false;
  }
  Text a = in_first.data() + 1;
  Text b = out_first.data() + in;
  const auto take_member = [&] { return take_same_key(a, b) && take_same_value(a, b, 1); };
  if (!take_member() || skip_spaces(a) != ',' || skip_spaces(b) != '}' || b != &out_first.back()) {
    return false;
  }
  ++a;
  b = out_first.data() + 1;
  return take_member() && skip_spaces(a) == '}' && a == &in_first.back() && skip_spaces(b) == ',' &&
         skip_spaces(++b) == '"' && b == out_first.data() + in;
}

}  // namespace

bool are_spellings_of_one_case(std::string_view first, std::string_view second) {
  if (!first.starts_with('{') || !second.starts_with('{')) {
    return false;
  }
  Text a = first.data();
  Text b = second.data();
  if (take_same_value(a, b, 0)) {
    return a == first.data() + first.size() && b == second.data() + second.size();
  }
  return are_swapped(first, second) || are_swapped(second, first);
}

}  // namespace gdparity::compare
