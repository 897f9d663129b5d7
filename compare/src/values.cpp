#include "compare/values.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/lists.hpp"
#include "compare/objects.hpp"
#include "parts.hpp"

namespace gdparity::compare {
namespace {

bool same_float(double expected, double actual) {
  return std::bit_cast<std::uint64_t>(expected) == std::bit_cast<std::uint64_t>(actual) ||
         (std::isnan(expected) && std::isnan(actual));
}

/// Converting the int alone would make 2^53 + 1 equal to 2^53.
bool same_by_value(std::int64_t integer, double number) {
  return number >= -0x1p63 && number < 0x1p63 && static_cast<double>(integer) == number &&
         static_cast<std::int64_t>(number) == integer;
}

bool differ_only_where_ignored(const Value& expected, const Value& actual, const Rules& rules,
                               const std::string& path) {
  if (!rules.is_ignored) {
    return false;
  }
  std::vector<Difference> found;
  find_differences(expected, actual, rules, path, found);
  return std::ranges::all_of(found, rules.is_ignored, &Difference::path);
}

}  // namespace

bool same(const Array& expected, const Array& actual, const Rules& rules) {
  return std::ranges::equal(expected, actual,
                            [&rules](const Value& a, const Value& b) { return same(a, b, rules); });
}

bool same(const Value& expected, const Value& actual, const Rules& rules) {
  if (expected.is_float() && actual.is_float()) {
    return same_float(expected.as_float(), actual.as_float());
  }
  if (rules.numbers_by_value && expected.is_number() && actual.is_number() &&
      expected.is_int() != actual.is_int()) {
    if (rules.zero_has_sign &&
        std::signbit(expected.as_float()) != std::signbit(actual.as_float())) {
      return false;
    }
    return expected.is_int() ? same_by_value(expected.as_int(), actual.as_float())
                             : same_by_value(actual.as_int(), expected.as_float());
  }
  if (expected.is_text() && actual.is_text()) {
    return expected.as_text() == actual.as_text();
  }
  if (!are_containers_alike(expected, actual)) {
    return expected == actual;
  }
  if (expected.is_dictionary() &&
      expected.as_dictionary().size() != actual.as_dictionary().size()) {
    return false;
  }
  return !order_differs(expected, actual, rules) &&
         all_parts(expected, actual,
                   [&rules](const Value* a, const Value* b, const auto& /*step*/) {
                     return a != nullptr && b != nullptr && same(*a, *b, rules);
                   });
}

std::vector<Difference> insertions(const Value& expected, const Value& actual, const Rules& rules,
                                   const std::string& path) {
  std::vector<Difference> found;
  if (!expected.is_array() || !actual.is_array() ||
      expected.as_array().size() == actual.as_array().size()) {
    return found;
  }
  const bool are_missing = expected.as_array().size() > actual.as_array().size();
  const Array& longer = (are_missing ? expected : actual).as_array();
  const Array& shorter = (are_missing ? actual : expected).as_array();
  for (std::size_t index = 0; index < longer.size(); ++index) {
    const std::size_t paired = index - found.size();
    if (paired < shorter.size() && same(longer[index], shorter[paired], rules)) {
      continue;
    }
    const std::string place = join_path(path, std::to_string(index));
    if (rules.is_ignored && rules.is_ignored(place)) {
      return {};
    }
    if (paired < shorter.size() &&
        differ_only_where_ignored(longer[index], shorter[paired], rules, place)) {
      continue;
    }
    if (found.size() == longer.size() - shorter.size()) {
      return {};
    }
    Difference& one = found.emplace_back(Difference{place});
    (are_missing ? one.expected : one.actual) = longer[index];
  }
  return found;
}

void find_differences(const Value& expected, const Value& actual, const Rules& rules,
                      const std::string& path, std::vector<Difference>& found) {
  if (same(expected, actual, rules)) {
    return;
  }
  const std::size_t found_before = found.size();
  const auto descend = [&](const Value* a, const Value* b, const auto& step) {
    if (a == nullptr || b == nullptr) {
      found.push_back({join_path(path, step()), copy_of(a), copy_of(b)});
    } else if (!same(*a, *b, rules)) {
      find_differences(*a, *b, rules, join_path(path, step()), found);
    }
    return true;
  };
  append(found, insertions(expected, actual, rules, path));
  if (found.size() == found_before && are_containers_alike(expected, actual)) {
    all_parts(expected, actual, descend);
  }
  if (found.size() == found_before || order_differs(expected, actual, rules)) {
    found.push_back({path, expected, actual});
  }
}

std::vector<Difference> case_differences(const Case& expected, const Case& actual,
                                         const Rules& rules) {
  std::vector<Difference> found;
  if (expected.error || actual.error) {
    if (expected.error != actual.error) {
      found.push_back({"(error)", expected.error, actual.error});
    }
    return found;
  }
  const bool is_plain = !has_objects(expected) && actual.changes.empty() && actual.signals.empty();
  if (is_plain) {
    find_differences(expected.out, actual.out, rules, "", found);
  } else {
    find_object_differences(expected, actual, rules, found);
  }
  if (expected.draws != actual.draws) {
    found.push_back({"(draws)", expected.draws, actual.draws});
  }
  if (is_plain && (expected.args || actual.args)) {
    find_differences(expected.args.value_or(expected.in), actual.args.value_or(actual.in), rules,
                     "(arguments)", found);
  }
  return found;
}

void list_differences(std::vector<Difference> differences, Example& example) {
  constexpr std::size_t kMostListed = 12;
  example.more_differences = differences.size() - std::min(differences.size(), kMostListed);
  differences.resize(differences.size() - example.more_differences);
  example.differences = std::move(differences);
}

}  // namespace gdparity::compare
