#include "compare/values.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "formats/path.hpp"
#include "gdparity/protocol/value_json.hpp"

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

bool have_comparable_parts(const Value& expected, const Value& actual) {
  return (expected.is_array() && actual.is_array()) ||
         (expected.engine_type() != nullptr && expected.engine_type() == actual.engine_type());
}

bool have_same_key_order(const Dictionary& expected, const Dictionary& actual) {
  return std::ranges::equal(expected, actual,
                            [](const auto& a, const auto& b) { return same(a.first, b.first); });
}

/// Text that keys share if they are the same.
std::string key_identity(const Value& key) {
  if (key.is_text()) {
    return '"' + key.as_text();
  }
  if (key.is_float()) {
    return std::isnan(key.as_float()) ? "nan" : 'f' + to_json(key.as_float());
  }
  return to_json(key);
}

/// Calls `visit(key, expected, actual)` for every key of either side while that returns true, with
/// null for a side that lacks it. A key that stands twice is matched once.
bool all_keys(const Dictionary& expected, const Dictionary& actual, const auto& visit) {
  if (have_same_key_order(expected, actual)) {
    return std::ranges::equal(expected, actual, [&](const auto& a, const auto& b) {
      return visit(a.first, &a.second, &b.second);
    });
  }
  std::unordered_map<std::string, std::size_t> positions;
  for (std::size_t index = 0; index < actual.size(); ++index) {
    positions.emplace(key_identity(actual[index].first), index);
  }
  std::vector<bool> matched(actual.size());
  for (const auto& [key, value] : expected) {
    const auto position = positions.extract(key_identity(key));
    if (!visit(key, &value, position ? &actual[position.mapped()].second : nullptr)) {
      return false;
    }
    if (position) {
      matched[position.mapped()] = true;
    }
  }
  return std::ranges::all_of(actual, [&](const auto& entry) {
    return matched[&entry - actual.data()] || visit(entry.first, nullptr, &entry.second);
  });
}

bool are_containers_alike(const Value& expected, const Value& actual) {
  return (expected.is_dictionary() && actual.is_dictionary()) ||
         (have_comparable_parts(expected, actual) && !expected.is_text());
}

/// The one walk of two such containers. It calls `visit(expected, actual, step)` for each pair of
/// parts while that returns true; `step()` spells their step of a path.
bool all_parts(const Value& expected, const Value& actual, const auto& visit) {
  if (expected.is_dictionary()) {
    return all_keys(expected.as_dictionary(), actual.as_dictionary(),
                    [&](const Value& key, const Value* a, const Value* b) {
                      return visit(a, b, [&] { return path_step(key); });
                    });
  }
  const Array& a = expected.as_array();
  const Array& b = actual.as_array();
  for (std::size_t index = 0; index < std::max(a.size(), b.size()); ++index) {
    if (!visit(index < a.size() ? &a[index] : nullptr, index < b.size() ? &b[index] : nullptr,
               [&] { return part_step(expected, index); })) {
      return false;
    }
  }
  return true;
}

bool order_differs(const Value& expected, const Value& actual, Rules rules) {
  return !rules.ignore_order && expected.is_dictionary() && actual.is_dictionary() &&
         expected.as_dictionary().size() == actual.as_dictionary().size() &&
         !have_same_key_order(expected.as_dictionary(), actual.as_dictionary());
}

std::optional<Value> copy_of(const Value* value) {
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

}  // namespace

bool same(const Array& expected, const Array& actual, Rules rules) {
  return std::ranges::equal(expected, actual,
                            [rules](const Value& a, const Value& b) { return same(a, b, rules); });
}

bool same(const Value& expected, const Value& actual, Rules rules) {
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
         all_parts(expected, actual, [rules](const Value* a, const Value* b, const auto& /*step*/) {
           return a != nullptr && b != nullptr && same(*a, *b, rules);
         });
}

void find_differences(const Value& expected, const Value& actual, Rules rules,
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
  if (are_containers_alike(expected, actual)) {
    all_parts(expected, actual, descend);
  }
  if (found.size() == found_before || order_differs(expected, actual, rules)) {
    found.push_back({path, expected, actual});
  }
}

std::vector<Difference> case_differences(const Case& expected, const Case& actual, Rules rules) {
  std::vector<Difference> found;
  if (expected.error || actual.error) {
    if (expected.error != actual.error) {
      found.push_back({"(error)", expected.error, actual.error});
    }
    return found;
  }
  find_differences(expected.out, actual.out, rules, "", found);
  if (expected.draws != actual.draws) {
    found.push_back({"(draws)", expected.draws, actual.draws});
  }
  if (expected.args || actual.args) {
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
