#include "index/sections.hpp"

#include <algorithm>

#include <gdscript/syntax.hpp>

namespace gdparity::gdscript {
namespace {

void skip_any(std::string_view& rest, std::string_view blanks) {
  rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(blanks)));
}

/// Takes text up to one of `stops` that stands outside strings and brackets.
std::string_view take_value(std::string_view& rest, std::string_view stops) {
  std::size_t at = 0;
  for (int depth = 0; at < rest.size(); ++at) {
    const char c = rest[at];
    if (c > ']' ? c != '{' && c != '}' : c >= ',' && c <= '9') {
      continue;
    }
    if (depth <= 0 && stops.find(c) != std::string_view::npos) {
      break;
    }
    if (c == '"') {
      for (++at; at < rest.size() && rest[at] != '"'; ++at) {
        at += rest[at] == '\\' ? 1 : 0;
      }
    }
    depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
  }
  const std::string_view value = rest.substr(0, at);
  rest.remove_prefix(value.size());
  return value.substr(0, value.find_last_not_of(" \t\r") + 1);
}

void take_entry(std::string_view& rest, std::string_view stops, Section& section) {
  const std::string_view key = take_value(rest, "=\n");
  skip_any(rest, "= \t");
  section.entries.emplace_back(key, take_value(rest, stops));
}

}  // namespace

std::string_view Section::spelling(std::string_view key) const {
  const auto found = std::find_if(entries.rbegin(), entries.rend(),
                                  [key](const auto& entry) { return entry.first == key; });
  return found == entries.rend() ? std::string_view() : found->second;
}

std::string Section::text(std::string_view key) const {
  std::string_view value = spelling(key);
  if (value.ends_with(')')) {
    value.remove_suffix(1);
    value.remove_prefix(value.find('(') + 1);
    skip_any(value, " ");
    value = value.substr(0, value.find_last_not_of(' ') + 1);
  }
  if (value.size() < 2 || !value.starts_with('"') || !value.ends_with('"')) {
    return std::string(value);
  }
  Node string;
  string.name = value;
  return string_value(string);
}

std::vector<Section> read_sections(std::string_view text) {
  std::vector<Section> sections(1);
  std::string_view rest = text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  const char* counted = rest.data();
  for (skip_any(rest, " \t\r\n]"); !rest.empty(); skip_any(rest, " \t\r\n]")) {
    if (rest[0] == ';' || rest[0] == '#') {
      rest.remove_prefix(std::min(rest.size(), rest.find('\n')));
    } else if (rest[0] == '[') {
      const std::size_t line =
          std::max<std::size_t>(sections.back().line, 1) + std::count(counted, rest.data(), '\n');
      counted = rest.data();
      rest.remove_prefix(1);
      sections.push_back({take_value(rest, " ]\n"), line});
      for (skip_any(rest, " "); !rest.empty() && rest[0] != ']' && rest[0] != '\n';
           skip_any(rest, " ")) {
        take_entry(rest, " ]\n", sections.back());
      }
      sections.back().type = sections.back().text("type");
    } else {
      take_entry(rest, "\n", sections.back());
    }
  }
  return sections;
}

}  // namespace gdparity::gdscript
