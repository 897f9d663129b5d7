#include "comparing/row_tally.hpp"

#include <algorithm>

#include "compare/c_library.hpp"
#include "compare/files.hpp"
#include "formats/value_text.hpp"
#include "reading/foreign_file.hpp"

namespace gdparity::foreign {
namespace {

constexpr std::uint64_t kFewRows = 5;
constexpr std::size_t kRowTextShown = 160;

std::string excerpt(const Row& row) {
  const std::string_view whole = row.fields[0].shown();
  std::string text(whole.substr(0, kRowTextShown));
  std::ranges::replace(text, '\n', ' ');
  text.erase(
      std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
      text.end());
  return whole.size() > kRowTextShown ? text + "..." : text;
}

Example example_of(const Row& expected, const Row& actual, RowDetails details,
                   std::uint64_t number) {
  Example example{.label =
                      fmt::format("case {}, lines {} and {}", number, expected.line, actual.line)};
  if (details.differences.size() != 1 || !details.differences[0].path.empty()) {
    example.message = "the reference has " + excerpt(expected);
  }
  // 2^64 - 1 and -1 are shown as the same int.
  if (std::ranges::any_of(details.differences,
                          [](const Difference& each) { return each.expected == each.actual; })) {
    example.message =
        "the reference has " + excerpt(expected) + ", the actual file " + excerpt(actual);
  }
  compare::list_differences(std::move(details.differences), example);
  example.more_differences += details.unlisted;
  return example;
}

}  // namespace

void RowTally::add(const Row& expected, const Row& actual, Match match) {
  ends_unpaired_ = false;
  CaseCounts& counts = result_.counts;
  if (match == Match::kDifferent) {
    ++counts.changed;
    log_lines_ += is_log_line(expected.text()) && is_log_line(actual.text()) ? 1 : 0;
    if (!by_row_.skip_mismatch()) {
      examine(expected, actual);
    }
    return;
  }
  by_row_.add_matches(1);
  ++(match == Match::kEqual ? counts.equal
                            : (match == Match::kLossy ? counts.lossy : counts.tolerated));
  if (match == Match::kLossy && lossy_examples_.size() < compare::kExamplesKept) {
    lossy_examples_.push_back(example_of(expected, actual, judge_.details(expected, actual, match),
                                         counts.total() - counts.extra));
  }
}

void RowTally::examine(const Row& expected, const Row& actual) {
  RowDetails details = judge_.details(expected, actual, Match::kDifferent);
  const bool is_among_few = result_.counts.changed <= kFewRows;
  Array expected_values;
  Array actual_values;
  for (const Difference& difference : details.differences) {
    expected_values.push_back(difference.expected.value_or(Value()));
    actual_values.push_back(difference.actual.value_or(Value()));
    if (is_among_few) {
      by_value_.add_mismatch({.out = expected_values.back()}, {.out = actual_values.back()},
                             {difference});
    }
  }
  if (is_among_few) {
    by_value_.add_matches(details.equal_values * details.differences.size() /
                          std::max<std::uint64_t>(1, details.count()));
  }
  by_row_.add_mismatch({details.inputs, std::move(expected_values)},
                       {.out = std::move(actual_values)}, details.differences);
  if (result_.examples.size() < compare::kExamplesKept) {
    result_.examples.push_back(example_of(expected, actual, std::move(details),
                                          result_.counts.total() - result_.counts.extra));
  }
}

void RowTally::add_unpaired(const Row& row, bool is_missing) {
  ++(is_missing ? result_.counts.missing : result_.counts.extra);
  log_lines_ += is_log_line(row.text()) ? 1 : 0;
  ends_unpaired_ = true;
  unpaired_balance_ += is_missing ? judge_.sketch(row, true) : 0 - judge_.sketch(row, false);
  if (result_.examples.size() < compare::kExamplesKept) {
    result_.examples.push_back(
        {.label = is_missing ? fmt::format("missing: line {} of the reference", row.line)
                             : fmt::format("extra: line {} of the actual file", row.line),
         .message = excerpt(row)});
  }
}

std::vector<Cause> RowTally::causes() const {
  const CaseCounts& counts = result_.counts;
  std::vector<Cause> causes = by_row_.causes();
  if (causes.empty() && counts.changed <= kFewRows && counts.total() <= 2 * kFewRows) {
    causes = by_value_.causes();
  }
  if (counts.missing > 0 && counts.missing == counts.extra && counts.changed == 0) {
    if (unpaired_balance_ == 0) {
      causes.push_back(
          compare::make_cause("order", counted(counts.missing, "row") + " moved to another place"));
    } else if (ends_unpaired_) {
      causes.push_back(compare::make_cause(
          "stream-offset", fmt::format("the same rows follow, shifted by {}, up to the end",
                                       counted(counts.missing, "row"))));
    }
  }
  // Beside a real difference, lost digits are no explanation.
  if (counts.lossy > 0 && counts.lossy == counts.different()) {
    causes.push_back(compare::make_cause(
        "lossy-text",
        counted(counts.lossy, "case") + " equal as far as the shorter text was printed"));
    if (const std::uint64_t zeros = judge_.records().unsigned_zeros; zeros > 0) {
      causes.push_back(compare::make_cause(
          "signed-zero",
          counted(zeros, "value") + " -0 against a plain zero; Godot prints both alike"));
    }
  }
  return causes;
}

FileComparison RowTally::finish() && {
  const bool is_all_noise = log_lines_ == result_.counts.different() - result_.counts.lossy;
  if (log_lines_ == 0 || !is_all_noise) {
    result_.causes = causes();
    compare::suspect_c_library({}, {}, result_);
  }
  if (log_lines_ > 0) {
    result_.notes.push_back(fmt::format(
        "{} log lines: engine warnings, errors or a stack trace. {}",
        is_all_noise ? "the files differ only in" : "some differences are", kLogLinesCure));
  }
  if (result_.examples.empty()) {
    result_.examples = std::move(lossy_examples_);
  }
  result_.as_printed = judge_.records().as_printed;
  result_.ignored = judge_.records().ignored;
  if (judge_.records().has_null_for_nan) {
    result_.notes.emplace_back("null was taken for NaN, as Godot's JSON writes it");
  }
  return std::move(result_);
}

}  // namespace gdparity::foreign
