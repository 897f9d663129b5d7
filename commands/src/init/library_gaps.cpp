// Reads the last section of docs/functions.md, so that the manual and `init` cannot disagree.
#include <algorithm>

#include <gdscript/clock.hpp>

#include "base/text.hpp"
#include "init/survey.hpp"

namespace gdparity::commands {

const std::map<std::string, std::string_view>& function_table_files();

namespace {

/// What the standard library's containers do as they are.
constexpr std::string_view kPlainOperations[] = {
    "append", "append_array", "assign",   "back",      "clear",  "duplicate", "fill", "front",
    "get",    "insert",       "is_empty", "push_back", "resize", "set",       "size"};

/// Classes, and functions as "String.dedent".
std::set<std::string> read_absent() {
  const std::string_view page = function_table_files().at("functions.md");
  std::set<std::string> absent;
  for (std::string_view rest = page.substr(page.rfind("\n## ")); !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (!line.starts_with("| ")) {
      // "NodePath (11), Marshalls (6),"
      for (auto end = line.find(" ("); end != line.npos; end = line.find(" (", end + 1)) {
        const std::size_t start = line.rfind(' ', end - 1) + 1;
        absent.emplace(line.substr(start, end - start));
      }
      continue;
    }
    // "| String | `bigrams`, `dedent` |"
    const std::string owner(line.substr(2, line.find(" |") - 2));
    for (auto start = line.find(" `"); start != line.npos; start = line.find(" `", start + 1)) {
      const std::string name(line.substr(start + 2, line.find('`', start + 2) - start - 2));
      if (std::ranges::count(kPlainOperations, name) == 0) {
        absent.insert(owner == "@GlobalScope" ? name : fmt::format("{}.{}", owner, name));
      }
    }
  }
  return absent;
}

}  // namespace

std::vector<std::string> library_gaps(const gdscript::Reach& reach) {
  static const std::set<std::string> absent = read_absent();
  std::set<std::string> gaps;
  for (const gdscript::Fact* fact : reach.all(gdscript::Effect::kEngineCall)) {
    if (gdscript::clock_field(*fact->node) != nullptr) {
      continue;
    }
    const std::size_t dot = fact->name.find('.');
    const std::string owner = fact->name.substr(0, dot);
    if (absent.contains(owner)) {
      gaps.insert(owner);
    } else if (absent.contains(owner == "StringName" ? "String" + fact->name.substr(dot)
                                                     : fact->name)) {
      gaps.insert(fact->name);
    }
  }
  return {gaps.begin(), gaps.end()};
}

}  // namespace gdparity::commands
