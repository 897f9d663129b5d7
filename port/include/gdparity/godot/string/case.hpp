// Capitals and small letters, one code point for one, whatever the locale.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <gdparity/godot/string/edit.hpp>
#include <gdparity/godot/string/old_case_tables.hpp>

namespace gd {
namespace detail {

template <std::size_t Size>
int shift_in(const CaseRun (&runs)[Size], char32_t character) {
  const auto code = static_cast<int>(character);
  const CaseRun* run = std::partition_point(
      runs, runs + Size, [code](const CaseRun& each) { return each.last < code; });
  return run != runs + Size && code >= run->first && (code - run->first) % run->step == 0
             ? run->shift
             : 0;
}

template <class = void>
char32_t capital_of(char32_t code) {
  if (code < 0x80) {
    return code >= 'a' && code <= 'z' ? code - 32 : code;
  }
  return code + (is_before(4) ? shift_in(kOldToUpper, code) : shift_in(kToUpper, code));
}

template <class = void>
char32_t small_of(char32_t code) {
  if (code < 0x80) {
    return code >= 'A' && code <= 'Z' ? code + 32 : code;
  }
  return code + (is_before(4) ? shift_in(kOldToLower, code) : shift_in(kToLower, code));
}

inline std::string with_each(std::string_view text, char32_t (*change)(char32_t)) {
  std::string changed;
  while (!text.empty()) {
    append_code_point(changed, change(take_code_point(text)));
  }
  return changed;
}

/// The text in small letters, with `gap` for each blank, `_` or hyphen and between run-on words.
/// Before 4.5 only a space and `_` count, and before 4.3 only ASCII letters start a word.
template <class = void>
std::string separate_words(std::string_view text, char gap) {
  const auto is_capital = [](char32_t code) {
    return code < 0x80 ? small_of(code) != code
                       : !is_before(3) &&
                             (shift_in(kToLower, code) != 0) != (shift_in(kOddCapitals, code) != 0);
  };
  const auto is_small = [](char32_t code) {
    return code < 0x80 ? capital_of(code) != code
                       : !is_before(3) && (shift_in(kToUpper, code) != 0) !=
                                              (shift_in(kOddSmallLetters, code) != 0);
  };
  const auto is_figure = [](char32_t code) { return code >= '0' && code <= '9'; };
  constexpr std::u32string_view kGaps =
      U" \t\n\v\f\r_-\x85\xA0\x1680\x2010\x2011\x2028\x2029\x202F\x205F\x3000";
  std::string words;
  for (char32_t last = 0; !text.empty();) {
    const char32_t code = take_code_point(text);
    const bool small_follows = !text.empty() && is_small(first_code_point(text).value);
    const bool after_letter = is_capital(last) || is_small(last);
    if ((is_small(last) && is_capital(code)) || (after_letter && is_figure(code)) ||
        (small_follows && is_capital(code) && (is_capital(last) || is_figure(last))) ||
        (small_follows && is_small(code) && is_figure(last))) {
      words += gap;
    }
    const bool is_gap = is_before(5)
                            ? code == ' ' || code == '_'
                            : kGaps.find(code) != kGaps.npos || (code >= 0x2000 && code <= 0x200B);
    append_code_point(words, is_gap ? gap : small_of(code));
    last = code;
  }
  return words;
}

/// Starts each word with a capital, and the first with what `first` makes of its letter.
template <class = void>
std::string join_words(std::string_view text, std::string_view gap, char32_t (*first)(char32_t)) {
  const std::string words = strip_edges(separate_words(text, ' '));
  std::string result;
  char32_t last = 0;
  for (std::string_view rest = words; !rest.empty();) {
    const char32_t code = take_code_point(rest);
    if (code != ' ') {
      result.append(last == ' ' ? gap : "");
      append_code_point(result, last == 0 ? first(code) : last == ' ' ? capital_of(code) : code);
    }
    last = code;
  }
  return result;
}

}  // namespace detail

// Templates, so that only a port that calls one pays for compiling it.

template <class = void>
std::string to_upper(std::string_view text) {
  return detail::with_each(text, detail::capital_of<>);
}

template <class = void>
std::string to_lower(std::string_view text) {
  return detail::with_each(text, detail::small_of<>);
}

/// "move_local_x" and "moveLocalX" give "Move Local X".
template <class = void>
std::string capitalize(std::string_view text) {
  return detail::join_words(text, " ", detail::capital_of<>);
}

template <class = void>
std::string to_pascal_case(std::string_view text) {
  return detail::join_words(text, "", detail::capital_of<>);
}

template <class = void>
std::string to_camel_case(std::string_view text) {
  return detail::join_words(text, "", [](char32_t code) {
    return detail::small_of(detail::is_before(5) ? detail::capital_of(code) : code);
  });
}

template <class = void>
std::string to_snake_case(std::string_view text) {
  const std::string words = detail::separate_words(text, '_');
  return detail::is_before(5) ? strip_edges(words) : words;
}

template <class = void>
std::string to_kebab_case(std::string_view text) {
  return detail::separate_words(text, '-');
}

}  // namespace gd
