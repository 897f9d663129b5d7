// Reads the last section of docs/functions.md, so that the manual and `init` cannot disagree.
#include <algorithm>
#include <regex>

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
  const std::string page(function_table_files().at("functions.md"));
  const std::regex entry(R"((\w+) \(\d+\)|\n\| @?(\w+) \||`(\w+)`)");
  std::set<std::string> absent;
  std::string owner;
  for (std::sregex_iterator
           at(page.begin() + static_cast<std::ptrdiff_t>(page.rfind("\n## ")), page.end(), entry),
       end;
       at != end; ++at) {
    if ((*at)[1].matched) {
      absent.insert(at->str(1));
    } else if ((*at)[2].matched) {
      owner = at->str(2) == "GlobalScope" ? "" : at->str(2) + '.';
    } else if (std::ranges::count(kPlainOperations, at->str(3)) == 0) {
      absent.insert(owner + at->str(3));
    }
  }
  return absent;
}

}  // namespace

std::vector<std::string> library_gaps(const gdscript::Reach& reach) {
  static const std::set<std::string> absent = read_absent();
  std::set<std::string> gaps;
  for (const gdscript::Fact* fact : reach.all(gdscript::Effect::kEngineCall)) {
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
