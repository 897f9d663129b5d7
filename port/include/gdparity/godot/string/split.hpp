// Text to parts and back.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/string/search.hpp>

namespace gd {

/// An empty delimiter gives the characters. After `maxsplit` parts, if above 0, the rest is one.
template <class Parts = PackedStringArray>
Parts split(std::string_view text, std::string_view delimiter = "", bool allow_empty = true,
            AsInt32 maxsplit = 0) {
  Parts parts;
  for (bool is_last = false; !is_last;) {
    const std::string_view part = delimiter.empty() ? detail::first_code_points(text, 1)
                                                    : text.substr(0, text.find(delimiter));
    is_last = part.size() == text.size();
    if (allow_empty || !part.empty()) {
      is_last = is_last || (maxsplit > 0 && std::ssize(parts) == maxsplit);
      parts.emplace_back(is_last ? text : part);
    }
    text.remove_prefix(is_last ? 0 : part.size() + delimiter.size());
  }
  return parts;
}

/// Splits from the end; the parts stay in their order.
template <class Parts = PackedStringArray>
Parts rsplit(std::string_view text, std::string_view delimiter = "", bool allow_empty = true,
             AsInt32 maxsplit = 0) {
  Parts parts;
  bool keeps_rest = allow_empty;
  while (length(text) >= length(delimiter) && (maxsplit <= 0 || std::ssize(parts) < maxsplit)) {
    const std::size_t at = delimiter.empty()
                               ? detail::first_code_points(text, length(text) - 1).size()
                               : text.rfind(delimiter);
    if (at == (delimiter.empty() ? 0 : text.npos)) {
      keeps_rest = true;
      break;
    }
    if (allow_empty || at + delimiter.size() < text.size()) {
      parts.emplace_back(text.substr(at + delimiter.size()));
    }
    text = text.substr(0, at);
  }
  if (keeps_rest || !text.empty()) {
    parts.emplace_back(text);
  }
  std::reverse(parts.begin(), parts.end());
  return parts;
}

template <class Numbers = PackedFloat64Array, class Parts = PackedStringArray>
Numbers split_floats(std::string_view text, std::string_view delimiter, bool allow_empty = true) {
  Numbers numbers;
  if (detail::is_before(4)) {
    // A number was read on past the delimiter.
    for (std::size_t at = 0, end = 0;; at = end + delimiter.size()) {
      end = delimiter.empty() ? text.size() : std::min(text.find(delimiter, at), text.size());
      if (allow_empty || end > at) {
        numbers.push_back(to_float(text.substr(at)));
      }
      if (end == text.size()) {
        return numbers;
      }
    }
  }
  for (const std::string& part :
       delimiter.empty() && !text.empty()
           ? Parts{std::string(text)}
           : split<Parts>(text, delimiter, allow_empty && !text.empty())) {
    numbers.push_back(to_float(part));
  }
  return numbers;
}

constexpr std::int64_t get_slice_count(std::string_view text, std::string_view delimiter) {
  return text.empty() || delimiter.empty() ? 0 : gd::count(text, delimiter) + 1;
}

/// Text without the delimiter is every slice of itself.
inline std::string get_slice(std::string_view text, std::string_view delimiter, AsInt32 slice) {
  const std::int64_t slices = get_slice_count(text, delimiter);
  if (slice < 0 || (slices != 1 && slice >= slices)) {
    return "";
  }
  for (std::int32_t skipped = 0; slices > 1 && skipped < slice; ++skipped) {
    text.remove_prefix(text.find(delimiter) + delimiter.size());
  }
  return std::string(text.substr(0, text.find(delimiter)));
}

}  // namespace gd
