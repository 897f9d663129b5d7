#include "files/dump_tally.hpp"

#include <algorithm>
#include <cstring>

#include "compare/objects.hpp"
#include "formats/path.hpp"

namespace gdparity::compare {
namespace {

using Errors = CompareOptions::Errors;

/// Diagnosis needs to know where only the first mismatches stand, and counting lines takes time.
constexpr std::uint64_t kMismatchesPlaced = 500;

/// The line, under Godot's banner, a blank line and the header.
constexpr std::size_t kLatestFirstCase = 4;

/// Parsing is many times slower than comparing bytes, which shows only in larger dumps.
constexpr std::size_t kMostCasesParsed = 50'000;

/// Drops the lines at the start that are the same bytes on both sides.
void drop_equal_lines(std::string_view& expected, std::string_view& actual) {
  const std::size_t size = std::min(expected.size(), actual.size());
  std::size_t equal = 0;
  for (const std::size_t stride : {2048, 128, 8}) {
    while (equal + stride <= size &&
           std::memcmp(expected.data() + equal, actual.data() + equal, stride) == 0) {
      equal += stride;
    }
  }
  equal = expected.substr(0, equal).rfind('\n') + 1;
  expected.remove_prefix(equal);
  actual.remove_prefix(equal);
}

}  // namespace

Example& DumpTally::add_example(const Case& item, std::uint64_t number, const Place& place) {
  result_.first_case = result_.examples.empty() ? number : result_.first_case;
  return result_.examples.emplace_back(
      Example{.label = fmt::format("case {}, line {}", number, place.line),
              .inputs = item.in,
              .state = item.state,
              .seed = item.seed});
}

std::vector<Difference> DumpTally::differences(const Case& expected, const Case& actual) const {
  const Errors errors =
      expected.error && actual.error ? leniency_.options().errors : Errors::kWords;
  if (errors == Errors::kNothing) {
    return {};
  }
  std::vector<Difference> found = errors == Errors::kWords
                                      ? case_differences(expected, actual, rules_)
                                      : std::vector<Difference>();
  if (!same(expected.in, actual.in, rules_)) {
    found.insert(found.begin(), {"(inputs)", expected.in, actual.in});
  }
  if (!expected.state.empty() || !actual.state.empty()) {
    std::vector<Difference> before;
    Rules rules = rules_;
    rules.is_ignored = leniency_.ignored_under("(inputs)");
    find_snapshot_differences(expected.state, actual.state, rules, before);
    for (Difference& difference : before) {
      difference.path = join_path("(inputs)", difference.path);
    }
    found.insert(found.begin(), before.begin(), before.end());
  }
  if (expected.seed && actual.seed && expected.seed != actual.seed) {
    found.push_back({"(seed)", expected.seed, actual.seed});
  }
  return found;
}

void DumpTally::compare_lines(std::string_view expected, std::string_view actual,
                              BlockPair& pair) const {
  std::vector<Difference> found =
      differences(pair.reference.parse(expected), pair.actual.parse(actual));
  const bool tolerated = leniency_.excuse(found, pair.ignored);
  if (!found.empty()) {
    pair.changed.emplace_back(expected, actual);
  } else if (tolerated) {
    ++pair.tolerated;
  }
}

void DumpTally::compare(BlockPair& pair) const {
  pair.changed.clear();
  pair.tolerated = pair.ignored = 0;
  std::string_view expected = pair.reference.text;
  std::string_view actual = pair.actual.text;
  // Equal bytes are equal cases only in a file that is a dump at all, so it is parsed, or its
  // start.
  const bool is_small = cases_ <= kMostCasesParsed;
  if (is_small || pair.reference.start.line <= kLatestFirstCase) {
    for (std::string_view start = expected;
         is_small || expected.size() - start.size() < (1 << 15);) {
      const std::string_view line = take_filled_line(start);
      if (line.empty()) {
        break;
      }
      pair.reference.parse(line);
    }
  }
  // Where line after line is spelled otherwise, looking for equal ones is wasted.
  for (std::size_t unequal = 0;;) {
    if (pair.reference.is_tidy && unequal < 2) {
      drop_equal_lines(expected, actual);
    }
    const std::string_view first = take_filled_line(expected);
    const std::string_view second = take_filled_line(actual);
    if (first.empty()) {
      return;
    }
    const bool is_equal = first == second && first.front() == '{' && first.back() == '}';
    unequal = is_equal ? 0 : unequal + 1;
    if (!is_equal && !are_spellings_of_one_case(first, second)) {
      compare_lines(first, second, pair);
    }
  }
}

void DumpTally::add(const BlockPair& pair) {
  CaseCounts& counts = result_.counts;
  const std::uint64_t cases_before = counts.total() - counts.extra;
  std::string_view unplaced = pair.reference.text;
  std::uint64_t matches = pair.reference.cases - pair.changed.size();
  counts.equal += matches - pair.tolerated;
  counts.tolerated += pair.tolerated;
  result_.ignored += pair.ignored;
  std::uint64_t placed = 0;
  for (const auto& [expected_line, actual_line] : pair.changed) {
    if (counts.changed++ < kMismatchesPlaced) {
      for (++placed; take_filled_line(unplaced).data() != expected_line.data(); ++placed) {
        diagnosis_.add_matches(1);
        --matches;
      }
    }
    if (diagnosis_.skip_mismatch()) {
      continue;
    }
    const Case expected = parse_case(expected_line);
    const Case actual = parse_case(actual_line);
    std::vector<Difference> found = differences(expected, actual);
    std::uint64_t ignored = 0;
    leniency_.excuse(found, ignored);
    have_other_inputs_ = have_other_inputs_ || found.front().path.starts_with("(inputs)");
    diagnosis_.add_mismatch(expected, actual, found);
    if (result_.examples.size() < kExamplesKept) {
      list_differences(std::move(found), add_example(expected, cases_before + placed,
                                                     pair.reference.place_of(expected_line)));
    }
  }
  diagnosis_.add_matches(matches);
}

void DumpTally::add_unpaired(const DumpBlock& block, bool is_missing) {
  std::string_view text = block.text;
  const std::string_view line = take_filled_line(text);
  const Case item = block.parse(line);
  if (item.error && leniency_.options().errors == Errors::kNothing) {
    return;
  }
  CaseCounts& counts = result_.counts;
  ++(is_missing ? counts.missing : counts.extra);
  if (result_.examples.size() < kExamplesKept) {
    const std::uint64_t number = counts.total() - (is_missing ? counts.extra : counts.missing);
    add_example(item, number, block.place_of(line)).message =
        is_missing ? "the actual dump lacks this case" : "the reference lacks this case";
  }
}

FileComparison DumpTally::finish() && {
  if (have_other_inputs_) {
    result_.notes.emplace_back("some cases have other inputs, so their results say nothing");
  }
  result_.causes = diagnosis_.causes();
  return std::move(result_);
}

}  // namespace gdparity::compare
