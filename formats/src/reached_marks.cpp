#include "formats/reached_marks.hpp"

#include <algorithm>

#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

std::string digits_of(const MarkSet& marks, const MarkSet& columns) {
  std::string digits;
  for (const std::uint32_t mark : columns) {
    digits += std::ranges::binary_search(marks, mark) ? '1' : '0';
  }
  return digits;
}

}  // namespace

std::string coverage_file(const std::string& name) {
  return fmt::format("{}/{}.gz", kCoverageFolder, name);
}

void unite(MarkSet& marks, const MarkSet& more) {
  if (!std::ranges::includes(marks, more)) {
    MarkSet both;
    std::ranges::set_union(marks, more, std::back_inserter(both));
    marks = std::move(both);
  }
}

void write_reached_marks(const fs::path& file, const LockEntry& reference, const FunctionMap& map,
                         const CasesByMarks& cases) {
  MarkSet all;
  for (const auto& [marks, numbers] : cases) {
    unite(all, marks);
  }
  Dictionary functions;
  MarkSet columns;
  for (const MappedFunction& function : map) {
    const auto reached = std::ranges::lower_bound(all, function.first);
    if (reached != all.end() && *reached < function.first + function.count) {
      functions.emplace_back(function.id(), std::int64_t{function.count});
      for (std::uint32_t mark = 0; mark < function.count; ++mark) {
        columns.push_back(function.first + mark);
      }
    }
  }
  OutputFile out(file);
  out.write(to_json(Dictionary{{"gdparity", kFormatVersion},
                               {"coverage", reference.sha256},
                               {"functions", std::move(functions)},
                               {"reached", digits_of(all, columns)}}) +
            '\n');
  for (const auto& [marks, numbers] : cases) {
    std::string steps;
    for (std::uint32_t before = 0; const std::uint32_t number : numbers) {
      steps += (before == 0 ? "" : ",") + std::to_string(number - before);
      before = number;
    }
    out.write(fmt::format(R"({{"reached":"{}","steps":[{}]}})", digits_of(marks, columns), steps) +
              '\n');
  }
  out.commit();
}

ReachedMarksReader::ReachedMarksReader(
    const fs::path& file, const LockEntry& reference,
    const std::map<std::string, const MappedFunction*>& functions)
    : lines_(file) {
  const Value header = parse_value(lines_.next_filled().value_or(""));
  require_format_version(header["gdparity"].as_int(), lines_.place());
  if (header["coverage"].as_text() != reference.sha256) {
    throw Error("it belongs to another recording");
  }
  for (const auto& [id, count] : header["functions"].as_dictionary()) {
    const auto found = functions.find(id.as_text());
    if (found == functions.end() || found->second->count != count.as_int()) {
      throw Error(id.as_text() + " is not as it was");
    }
    for (std::uint32_t mark = 0; mark < found->second->count; ++mark) {
      columns_.push_back(found->second->first + mark);
    }
  }
  all_ = marks_in(header["reached"].as_text());
}

CasesByMarks ReachedMarksReader::by_marks() {
  CasesByMarks cases;
  while (const std::optional<std::string_view> line = lines_.next_filled()) {
    const Value fields = parse_value(*line);
    std::vector<std::uint32_t>& numbers = cases[marks_in(fields["reached"].as_text())];
    for (std::uint32_t number = 0; const Value& step : fields["steps"].as_array()) {
      numbers.push_back(number += static_cast<std::uint32_t>(step.as_int()));
    }
  }
  return cases;
}

MarkSet ReachedMarksReader::marks_in(const std::string& digits) const {
  if (digits.size() != columns_.size()) {
    throw Error("its marks do not fit its functions");
  }
  MarkSet marks;
  for (std::size_t column = 0; column < digits.size(); ++column) {
    if (digits[column] == '1') {
      marks.push_back(columns_[column]);
    }
  }
  std::ranges::sort(marks);
  return marks;
}

}  // namespace gdparity::inline formats
