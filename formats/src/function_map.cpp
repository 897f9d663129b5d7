#include "formats/function_map.hpp"

#include "formats/version.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

/// More than any script has of lines, or any function of marks.
constexpr std::int64_t kLargestMapped = 1 << 20;

std::uint32_t number_below(const Value& value, std::int64_t bound) {
  if (value.as_int() < 0 || value.as_int() >= bound) {
    throw Error("a line or mark is out of range");
  }
  return static_cast<std::uint32_t>(value.as_int());
}

Array uses_value(const std::vector<MappedFunction::Use>& uses) {
  Array numbers;
  for (const auto& [line, mark] : uses) {
    numbers.insert(numbers.end(), {std::int64_t{line}, std::int64_t{mark}});
  }
  return numbers;
}

std::vector<MappedFunction::Use> read_uses(const Array& numbers, std::uint32_t marks) {
  std::vector<MappedFunction::Use> uses;
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
    uses.push_back(
        {number_below(numbers[at], kLargestMapped), number_below(numbers[at + 1], marks)});
  }
  return uses;
}

}  // namespace

void write_function_map(const fs::path& file, const FunctionMap& map) {
  std::string text =
      to_json(Dictionary{{"gdparity", kFormatVersion}, {"functions", map.size()}}) + '\n';
  for (const MappedFunction& function : map) {
    text += to_json(Dictionary{{"script", function.script},
                               {"name", function.name},
                               {"line", std::int64_t{function.line}},
                               {"marks", std::int64_t{function.count}},
                               {"statements", uses_value(function.statements)},
                               {"branches", uses_value(function.branches)}}) +
            '\n';
  }
  write_file(file, text);
}

FunctionMap read_function_map(const fs::path& file) {
  LineReader lines(file);
  const Value header = parse_value(lines.next_filled().value_or(""));
  require_format_version(header["gdparity"].as_int(), lines.place());
  FunctionMap map;
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    const Value fields = parse_value(*line);
    const std::uint32_t count = number_below(fields["marks"], kLargestMapped);
    map.push_back({fields["script"].as_text(), fields["name"].as_text(),
                   number_below(fields["line"], kLargestMapped),
                   map.empty() ? 0 : map.back().first + map.back().count, count,
                   read_uses(fields["statements"].as_array(), count),
                   read_uses(fields["branches"].as_array(), count)});
  }
  if (std::ssize(map) != header["functions"].as_int()) {
    throw Error(lines.place(), "it is cut off", "Run `gdparity record`.");
  }
  return map;
}

}  // namespace gdparity::inline formats
