#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <unordered_map>

#include "diagnosis/evidence.hpp"
#include "formats/value_text.hpp"

namespace gdparity::compare {
namespace {

constexpr std::size_t kLongestShift = 16;

std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 31) ^ 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15;
  return (bits ^ (bits >> 29)) * 0xbf58476d1ce4e5b9;
}

bool has_parts(const Value& value) {
  return value.is_array() || (value.engine_type() != nullptr && !value.is_text());
}

void flatten(const Value& value, std::vector<const Value*>& leaves) {
  if (has_parts(value)) {
    for (const Value& part : value.as_array()) {
      flatten(part, leaves);
    }
  } else if (value.is_dictionary()) {
    for (const auto& [key, member] : value.as_dictionary()) {
      flatten(member, leaves);
    }
  } else {
    leaves.push_back(&value);
  }
}

/// Whether numbers go up and down as rolls do. A table that only rises is also "shifted" by a
/// formula that uses level + 1 for level.
bool is_erratic(const std::vector<double>& numbers) {
  std::size_t turns = 0;
  for (std::size_t index = 2; index < numbers.size(); ++index) {
    turns += (numbers[index] > numbers[index - 1]) != (numbers[index - 1] > numbers[index - 2]);
  }
  return turns * 4 >= numbers.size();
}

using Leaves = std::span<const Value* const>;

/// Whether `behind` starts with what `ahead` holds after a few elements, by more than chance.
bool follows(Leaves ahead, Leaves behind) {
  for (std::size_t shift = 1; shift <= kLongestShift && shift < ahead.size(); ++shift) {
    const std::size_t overlap = std::min(ahead.size() - shift, behind.size());
    if (overlap >= 2 &&
        std::ranges::equal(ahead.subspan(shift, overlap), behind.first(overlap),
                           [](const Value* a, const Value* b) { return same(*a, *b); })) {
      std::vector<double> numbers;
      for (const Value* leaf : ahead) {
        if (leaf->is_number()) {
          numbers.push_back(leaf->as_float());
        }
      }
      return is_erratic(numbers);
    }
  }
  return false;
}

bool is_anagram(const Value& expected, const Value& actual) {
  if (!expected.is_text() || !actual.is_text() || expected.as_text().size() < 5) {
    return false;
  }
  std::string a = expected.as_text();
  std::string b = actual.as_text();
  std::ranges::sort(a);
  std::ranges::sort(b);
  return a == b;
}

/// Whether each of a few recurring results always has the same counterpart, as under a formula.
bool is_mapped(const std::vector<Step>& steps) {
  std::set<std::pair<std::uint64_t, std::uint64_t>> pairs;
  for (const Step& step : steps) {
    pairs.emplace(step.expected, step.actual);
  }
  return pairs.size() == distinct_results(steps) && pairs.size() * 4 <= steps.size();
}

/// Where a case holds several rolls, a shift runs from one case into the next. It is in values,
/// and 0 if there is none.
int shift_of_values(const Evidence& evidence) {
  const auto& values = evidence.values;
  for (std::size_t shift = 1; shift <= kLongestShift && 12 + shift <= values.size(); ++shift) {
    std::size_t later = 0;
    std::size_t earlier = 0;
    for (std::size_t index = shift; index < values.size(); ++index) {
      later += values[index - shift].second == values[index].first ? 1 : 0;
      earlier += values[index].second == values[index - shift].first ? 1 : 0;
    }
    if (std::max(later, earlier) * 10 >= values.size() * 7) {
      return static_cast<int>(shift) * (later > earlier ? 1 : -1);
    }
  }
  return 0;
}

/// The commonest distance from one of the port's results to the same one of the original.
std::pair<std::int64_t, std::size_t> commonest_shift(const std::vector<Step>& steps) {
  std::map<std::int64_t, std::size_t> votes{{0, 0}};
  for (const Step& port : steps) {
    for (const Step& original : steps) {
      if (port.actual == original.expected && port.position != original.position) {
        ++votes[static_cast<std::int64_t>(original.position - port.position)];
      }
    }
  }
  return *std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
}

/// How many results both sides have, if those come in the same order: a shift that keeps growing.
std::size_t shared_in_order(const std::vector<Step>& steps) {
  std::unordered_map<std::uint64_t, std::uint64_t> positions;
  for (const Step& step : steps) {
    positions.emplace(step.expected, step.position);
  }
  std::size_t shared = 0;
  std::size_t in_order = 0;
  std::uint64_t latest = 0;
  for (const Step& step : steps) {
    if (const auto found = positions.find(step.actual); found != positions.end()) {
      ++shared;
      in_order += found->second >= latest ? 1 : 0;
      latest = found->second;
    }
  }
  return in_order * 10 >= shared * 9 ? shared : 0;
}

}  // namespace

std::uint64_t fingerprint(const Value& value) {
  if (value.is_float()) {
    return std::isnan(value.as_float()) ? 1 : mix(std::bit_cast<std::uint64_t>(value.as_float()));
  }
  if (value.is_int() || value.is_bool()) {
    return mix(mix(value.is_int() ? value.as_int() : INT64_MIN + value.as_bool()));
  }
  if (value.is_text()) {
    return std::hash<std::string>()(value.as_text());
  }
  std::uint64_t total = 2;
  if (has_parts(value)) {
    for (const Value& part : value.as_array()) {
      total = mix(total + fingerprint(part));
    }
  } else if (value.is_dictionary()) {
    for (const auto& [key, member] : value.as_dictionary()) {
      total += mix(mix(fingerprint(key)) + fingerprint(member));
    }
  }
  return total;
}

std::size_t distinct_results(const std::vector<Step>& steps) {
  std::set<std::uint64_t> results;
  for (const Step& step : steps) {
    results.insert(step.expected);
  }
  return results.size();
}

bool is_reordered(std::span<const Difference> differences) {
  std::uint64_t balance = 0;
  for (const auto& [path, expected, actual] : differences) {
    if (!expected || !actual || !is_anagram(*expected, *actual)) {
      balance += (expected ? fingerprint(*expected) : 0) - (actual ? fingerprint(*actual) : 0);
    }
  }
  // Two flags that are both wrong have not changed places.
  return balance == 0 && std::ranges::any_of(differences, [](const Difference& each) {
           return each.expected != each.actual && !(each.expected && each.expected->is_bool());
         });
}

bool is_shifted(const Value& expected, const Value& actual) {
  if (!has_parts(expected) && !expected.is_dictionary()) {
    return false;
  }
  std::vector<const Value*> a;
  std::vector<const Value*> b;
  flatten(expected, a);
  flatten(actual, b);
  const auto [rest_a, rest_b] =
      std::ranges::mismatch(a, b, [](const Value* x, const Value* y) { return same(*x, *y); });
  const Leaves original(rest_a, a.end());
  const Leaves port(rest_b, b.end());
  return a.size() == b.size() && (follows(original, port) || follows(port, original));
}

std::optional<Cause> find_shifted_cases(const Evidence& evidence) {
  const std::vector<Step>& steps = evidence.steps;
  std::vector<double> numbers;
  for (const Step& step : steps) {
    if (step.number) {
      numbers.push_back(*step.number);
    }
  }
  const std::size_t distinct = distinct_results(steps);
  if (steps.size() < 4 || distinct < 4 || !is_erratic(numbers) || is_mapped(steps)) {
    return std::nullopt;
  }
  const auto offset = [&](const std::string& finding) {
    return make_cause("stream-offset", fmt::format("from case {} on, {}",
                                                   counted(steps.front().position + 1), finding));
  };
  const auto shifted = [&](std::string_view things, std::int64_t shift, std::string_view unit) {
    return offset(fmt::format("the {} are those that the reference has {} {}", things,
                              counted(std::abs(shift), unit), shift > 0 ? "later" : "earlier"));
  };
  // With few possible results some cases match by chance, and leave holes among the mismatches.
  const auto [shift, votes] = commonest_shift(steps);
  if (votes >= 3 && votes * 10 >= steps.size() * 6) {
    return shifted("results", shift, "case");
  }
  if (const int values = shift_of_values(evidence); values != 0) {
    return shifted("values", values, "value");
  }
  const std::size_t shared = distinct * 10 >= steps.size() * 9 ? shared_in_order(steps) : 0;
  if (shared >= 8 && shared * 5 >= steps.size()) {
    return offset("the reference's results come in the same order, by a shift that keeps changing");
  }
  return std::nullopt;
}

std::optional<Cause> find_reordered_cases(const Evidence& evidence) {
  if (evidence.examined < evidence.mismatches || evidence.balance != 0 ||
      distinct_results(evidence.steps) < 3 || is_mapped(evidence.steps)) {
    return std::nullopt;
  }
  return make_cause("order", evidence.those(evidence.examined) +
                                 " hold results that the reference has in other cases");
}

}  // namespace gdparity::compare
