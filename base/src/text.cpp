#include "base/text.hpp"

#include <cstring>
#include <span>

#include "gdparity/godot/utf8.hpp"

namespace gdparity::inline base {

namespace {

constexpr std::string_view kReplacement = "\xEF\xBF\xBD";

/// Controls, line separators, direction marks, and the two codes that XML cannot hold.
bool needs_escape(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x200E || code == 0x200F ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
         code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

std::string some_of(const std::vector<std::string>& names, std::size_t most) {
  const std::size_t named = std::min(names.size(), most);
  return fmt::format("{}{}", separated(std::span(names).first(named), ", "),
                     named < names.size() ? fmt::format(" and {} more", names.size() - named) : "");
}

Character first_character(std::string_view text) {
  const auto [code, size] = gd::first_code_point(text);
  return {code, code == 0xFFFD && !text.starts_with(kReplacement) ? 0 : size};
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string out;
  while (!text.empty()) {
    if (out.size() >= limit) {
      return out + "...";
    }
    const std::string_view fitting = text.substr(0, limit - out.size());
    if (const auto plain =
            std::ranges::find_if(fitting, [](char byte) { return byte < ' ' || byte > '~'; }) -
            fitting.begin();
        plain > 0) {
      out += text.substr(0, plain);
      text.remove_prefix(plain);
      continue;
    }
    const auto [code, size] = first_character(text);
    if (size == 0) {
      out += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    } else if (code == '\n' || code == '\r' || code == '\t') {
      out += code == '\n' ? "\\n" : (code == '\r' ? "\\r" : "\\t");
    } else if (needs_escape(code)) {
      out += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    } else {
      out += text.substr(0, size);
    }
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return out;
}

bool is_utf8(std::string_view text) {
  for (std::uint64_t bytes = 0; text.size() >= sizeof bytes; text.remove_prefix(sizeof bytes)) {
    std::memcpy(&bytes, text.data(), sizeof bytes);
    if ((bytes & 0x8080808080808080) != 0) {
      break;
    }
  }
  for (std::size_t size = 1; size > 0 && !text.empty(); text.remove_prefix(size)) {
    size = first_character(text).size;
  }
  return text.empty();
}

std::string valid_utf8(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const std::size_t size = first_character(text).size;
    out += size == 0 ? kReplacement : text.substr(0, size);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return out;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](char letter) { return lower_case(letter); });
  return lower;
}

}  // namespace gdparity::inline base
