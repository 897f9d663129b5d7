// Searching, replacing and comparing text. A name that ends in `n` ignores case. Empty text is
// never found.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/string/case.hpp>

namespace gd {
namespace detail {

/// A negative start counts back from the last place where `what` would fit. Before 4.6 it finds
/// nothing forwards, and backwards any start that is not there means the end.
constexpr std::int64_t search(std::string_view text, std::string_view what, std::int64_t from,
                              bool backwards) {
  const std::int64_t last = length(text) - length(what);
  if (!is_before(6)) {
    from += from < 0 ? last + 1 : 0;
  } else if (backwards && (from < 0 || from > last)) {
    from = last;
  }
  if (from < 0 || from > last || what.empty()) {
    return -1;
  }
  const std::size_t start = first_code_points(text, from).size();
  const std::size_t found = backwards ? text.rfind(what, start) : text.find(what, start);
  return found == text.npos ? -1 : length(text.substr(0, found));
}

/// Replaces in `text` where `what` stands in `searched`, which has a character for each of its own.
inline std::string replace_as_in(std::string_view text, std::string_view searched,
                                 std::string_view what, std::string_view with) {
  std::string result;
  for (std::size_t at = 0; !what.empty() && (at = searched.find(what)) != searched.npos;) {
    const std::string_view before = first_code_points(text, length(searched.substr(0, at)));
    result.append(before).append(with);
    text = skip_code_points(text.substr(before.size()), length(what));
    searched.remove_prefix(at + what.size());
  }
  result.append(text);
  return result;
}

constexpr std::int64_t order_of(std::string_view a, std::string_view b) {
  const int order = a.compare(b);
  return order < 0 ? -1 : order > 0 ? 1 : 0;
}

/// Removes the digits at the start, and gives them without leading zeros.
constexpr std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

}  // namespace detail

constexpr bool begins_with(std::string_view text, std::string_view start) {
  return text.starts_with(start);
}
constexpr bool ends_with(std::string_view text, std::string_view end) {
  return text.ends_with(end);
}

constexpr bool contains(std::string_view text, std::string_view what) {
  return !what.empty() && text.find(what) != text.npos;
}

/// The index in code points, or -1.
constexpr std::int64_t find(std::string_view text, std::string_view what, AsInt32 from = 0) {
  return detail::search(text, what, from, false);
}

constexpr std::int64_t rfind(std::string_view text, std::string_view what, AsInt32 from = -1) {
  return detail::search(text, what, from, true);
}

/// Without overlaps. A `to` of 0 is the end.
constexpr std::int64_t count(std::string_view text, std::string_view what, AsInt32 from = 0,
                             AsInt32 to = 0) {
  text = detail::skip_code_points(to == 0 ? text : detail::first_code_points(text, to), from);
  std::int64_t found = 0;
  for (; from >= 0 && contains(text, what); ++found) {
    text.remove_prefix(text.find(what) + what.size());
  }
  return found;
}

inline std::string replace(std::string_view text, std::string_view what, std::string_view with) {
  return detail::replace_as_in(text, text, what, with);
}

/// `*` stands for any text, and `?` for any character but a full stop. Empty text never matches.
constexpr bool match(std::string_view text, std::string_view pattern) {
  if (text.empty()) {
    return false;
  }
  // Where to try again, with one more character for the last star.
  bool has_star = false;
  std::string_view starred_text;
  std::string_view after_star;
  while (!text.empty()) {
    const char32_t wanted = detail::take_code_point(pattern);
    if (wanted == '*') {
      has_star = true;
      starred_text = text;
      after_star = pattern;
    } else if (const char32_t next = detail::take_code_point(text);
               wanted == '?' ? next == '.' : next != wanted) {
      if (!has_star) {
        return false;
      }
      text = starred_text = detail::skip_code_points(starred_text, 1);
      pattern = after_star;
    }
  }
  return pattern.find_first_not_of('*') == pattern.npos;
}

constexpr bool is_subsequence_of(std::string_view text, std::string_view whole) {
  while (!text.empty() && !whole.empty()) {
    if (detail::take_code_point(whole) == detail::first_code_point(text).value) {
      detail::take_code_point(text);
    }
  }
  return text.empty();
}

/// -1, 0 or 1, by code points.
constexpr std::int64_t casecmp_to(std::string_view text, std::string_view to) {
  return detail::order_of(text, to);
}

/// Like `casecmp_to`, but full stops at the start come first, then numbers by their value.
constexpr std::int64_t naturalcasecmp_to(std::string_view text, std::string_view to) {
  for (; text.starts_with('.') || to.starts_with('.'); text.remove_prefix(1), to.remove_prefix(1)) {
    if (!text.starts_with('.') || !to.starts_with('.')) {
      return text.starts_with('.') ? -1 : 1;
    }
    if (text.size() == 1 || to.size() == 1) {
      return to.size() == 1 ? 1 : -1;
    }
  }
  while (!text.empty() && !to.empty()) {
    const bool is_number = detail::is_digit(text[0]);
    if (is_number != detail::is_digit(to[0])) {
      return is_number ? -1 : 1;
    }
    const std::string_view a = is_number ? detail::take_digits(text) : text.substr(0, 1);
    const std::string_view b = is_number ? detail::take_digits(to) : to.substr(0, 1);
    if (a != b) {
      return a.size() == b.size() ? detail::order_of(a, b) : a.size() < b.size() ? -1 : 1;
    }
    text.remove_prefix(is_number ? 0 : 1);
    to.remove_prefix(is_number ? 0 : 1);
  }
  return detail::order_of(text, to);
}

template <class = void>
bool containsn(std::string_view text, std::string_view what) {
  return contains(to_lower(text), to_lower(what));
}

template <class = void>
std::int64_t findn(std::string_view text, std::string_view what, AsInt32 from = 0) {
  return gd::find(to_lower(text), to_lower(what), from);
}

template <class = void>
std::int64_t rfindn(std::string_view text, std::string_view what, AsInt32 from = -1) {
  return gd::rfind(to_lower(text), to_lower(what), from);
}

template <class = void>
std::int64_t countn(std::string_view text, std::string_view what, AsInt32 from = 0,
                    AsInt32 to = 0) {
  return gd::count(to_lower(text), to_lower(what), from, to);
}

template <class = void>
std::string replacen(std::string_view text, std::string_view what, std::string_view with) {
  return detail::replace_as_in(text, to_lower(text), to_lower(what), with);
}

template <class = void>
bool matchn(std::string_view text, std::string_view pattern) {
  return match(to_upper(text), to_upper(pattern));
}

template <class = void>
bool is_subsequence_ofn(std::string_view text, std::string_view whole) {
  return is_subsequence_of(to_lower(text), to_lower(whole));
}

template <class = void>
std::int64_t nocasecmp_to(std::string_view text, std::string_view to) {
  return casecmp_to(to_upper(text), to_upper(to));
}

template <class = void>
std::int64_t naturalnocasecmp_to(std::string_view text, std::string_view to) {
  return naturalcasecmp_to(to_upper(text), to_upper(to));
}

}  // namespace gd
