// String's methods that cut and pad. The text is the first argument; positions count code points.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/parse.hpp>
#include <gdparity/godot/utf8.hpp>

namespace gd {
namespace detail {

constexpr std::string_view first_code_points(std::string_view text, std::int64_t count) {
  return text.substr(0, text.size() - skip_code_points(text, count).size());
}

constexpr std::string_view without_start(std::string_view text, auto drops) {
  while (!text.empty() && drops(first_code_point(text).value)) {
    take_code_point(text);
  }
  return text;
}

constexpr std::string_view without_end(std::string_view text, auto drops) {
  std::size_t kept = 0;
  for (std::string_view rest = text; !rest.empty();) {
    kept = drops(take_code_point(rest)) ? kept : text.size() - rest.size();
  }
  return text.substr(0, kept);
}

/// Says whether a character is one of these.
struct Among {
  constexpr bool operator()(char32_t code) const {
    std::string_view rest = characters;
    while (!rest.empty() && first_code_point(rest).value != code) {
      take_code_point(rest);
    }
    return !rest.empty();
  }

  std::string_view characters;
};

inline std::string joined(std::string_view a, std::string_view b, std::string_view c = {}) {
  std::string text(a);
  text.append(b).append(c);
  return text;
}

}  // namespace detail

constexpr bool is_empty(std::string_view text) { return text.empty(); }

constexpr std::int64_t length(std::string_view text) {
  std::int64_t count = 0;
  for (; !text.empty(); ++count) {
    detail::take_code_point(text);
  }
  return count;
}

/// 0 for an index that is not there.
constexpr std::int64_t unicode_at(std::string_view text, AsInt32 at) {
  text = detail::skip_code_points(text, at);
  return at < 0 ? 0 : detail::take_code_point(text);
}

/// A `len` of -1 takes the rest.
inline std::string substr(std::string_view text, AsInt32 from, AsInt32 len = -1) {
  text = from < 0 ? "" : detail::skip_code_points(text, from);
  return std::string(len == -1 ? text : detail::first_code_points(text, len));
}

/// A negative count says how many characters to leave out.
inline std::string left(std::string_view text, AsInt32 count) {
  return std::string(detail::first_code_points(text, count + (count < 0 ? length(text) : 0)));
}

/// A negative count says how many characters to leave out.
inline std::string right(std::string_view text, AsInt32 count) {
  return std::string(detail::skip_code_points(text, (count < 0 ? 0 : length(text)) - count));
}

inline std::string insert(std::string_view text, AsInt32 position, std::string_view what) {
  const std::string_view before = detail::first_code_points(text, position);
  return detail::joined(before, position < 0 ? "" : what, text.substr(before.size()));
}

/// Empty for a negative position or count.
inline std::string erase(std::string_view text, AsInt32 position, AsInt32 chars = 1) {
  return position < 0 || chars < 0
             ? ""
             : detail::joined(left(text, position),
                              substr(text, to_int32(std::int64_t{position} + chars)));
}

inline std::string repeat(std::string_view text, AsInt32 count) {
  std::string repeated;
  for (std::int32_t done = 0; done < count && !text.empty(); ++done) {
    repeated.append(text);
  }
  return repeated;
}

inline std::string reverse(std::string_view text) {
  std::string reversed(text);
  while (!text.empty()) {
    const std::size_t bytes = detail::first_code_point(text).bytes;
    text.copy(&reversed[text.size() - bytes], bytes);
    text.remove_prefix(bytes);
  }
  return reversed;
}

/// Removes spaces and the control characters before them in ASCII.
inline std::string strip_edges(std::string_view text, bool at_left = true, bool at_right = true) {
  const auto is_blank = [](char32_t code) { return code <= ' '; };
  text = at_left ? detail::without_start(text, is_blank) : text;
  return std::string(at_right ? detail::without_end(text, is_blank) : text);
}

inline std::string strip_escapes(std::string_view text) {
  std::string kept;
  for (const char byte : text) {
    kept.append(static_cast<unsigned char>(byte) < ' ' ? 0 : 1, byte);
  }
  return kept;
}

inline std::string lstrip(std::string_view text, std::string_view chars) {
  return std::string(detail::without_start(text, detail::Among{chars}));
}

inline std::string rstrip(std::string_view text, std::string_view chars) {
  return std::string(detail::without_end(text, detail::Among{chars}));
}

inline std::string trim_prefix(std::string_view text, std::string_view prefix) {
  return std::string(text.substr(text.starts_with(prefix) ? prefix.size() : 0));
}

inline std::string trim_suffix(std::string_view text, std::string_view suffix) {
  return std::string(text.substr(0, text.size() - (text.ends_with(suffix) ? suffix.size() : 0)));
}

/// `character` stands once for each missing character, however long it is.
inline std::string lpad(std::string_view text, AsInt32 min_length,
                        std::string_view character = " ") {
  return detail::joined(repeat(character, min_length - length(text)), text);
}

inline std::string rpad(std::string_view text, AsInt32 min_length,
                        std::string_view character = " ") {
  return detail::joined(text, repeat(character, min_length - length(text)));
}

/// Cuts the decimals, without rounding, or adds zeros.
inline std::string pad_decimals(std::string_view text, AsInt32 digits) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  return detail::joined(text.substr(0, point), digits > 0 ? "." : "",
                        rpad(detail::first_code_points(decimals, digits), digits, "0"));
}

inline std::string pad_zeros(std::string_view text, AsInt32 digits) {
  const std::string_view whole = text.substr(0, text.find('.'));
  const std::size_t start = std::min(whole.find_first_of("0123456789"), whole.size());
  const std::int64_t missing = whole.empty() ? 0 : digits - length(whole.substr(start));
  return detail::joined(text.substr(0, start), repeat("0", missing), text.substr(start));
}

inline std::string get_file(std::string_view path) {
  return std::string(path.substr(path.find_last_of("/\\") + 1));
}

/// Keeps a root, such as "res://", "C:/" or "//server/share/", whole.
inline std::string get_base_dir(std::string_view path) {
  // A slash counts before a backslash, wherever it stands. Each of these gives 0 for none.
  const auto after = [path](std::string_view first, std::string_view second, std::size_t from) {
    const std::size_t at = path.find(path.find(first, from) == path.npos ? second : first, from);
    return at == path.npos ? 0 : at + first.size();
  };
  std::size_t root = path.find("://") == path.npos ? after(":/", ":\\", 0) : path.find("://") + 3;
  if (root == 0 && (path.starts_with("//") || path.starts_with("\\\\"))) {
    root = after("/", "\\", after("/", "\\", 2));
  }
  root = std::max<std::size_t>(root, path.starts_with('/') ? 1 : 0);
  const std::size_t last = path.find_last_of("/\\");
  return std::string(path.substr(0, last == path.npos ? root : std::max(root, last)));
}

inline std::string get_basename(std::string_view path) {
  const std::size_t last = path.find_last_of("./\\");
  return std::string(last != path.npos && path[last] == '.' ? path.substr(0, last) : path);
}

inline std::string get_extension(std::string_view path) {
  return std::string(path.substr(std::min(get_basename(path).size() + 1, path.size())));
}

inline std::string path_join(std::string_view path, std::string_view file) {
  return detail::joined(
      path, path.empty() || path.ends_with('/') || file.starts_with('/') ? "" : "/", file);
}

}  // namespace gd
