#pragma once

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "compare/values.hpp"
#include "formats/path.hpp"
#include "gdparity/protocol/value_json.hpp"

// Which parts of two containers are held to each other.
namespace gdparity::compare {

inline bool have_same_key_order(const Dictionary& expected, const Dictionary& actual) {
  return std::ranges::equal(expected, actual,
                            [](const auto& a, const auto& b) { return same(a.first, b.first); });
}

/// Text that keys share if they are the same.
inline std::string key_identity(const Value& key) {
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

inline bool are_containers_alike(const Value& expected, const Value& actual) {
  return (expected.is_dictionary() && actual.is_dictionary()) ||
         (expected.is_array() && actual.is_array()) ||
         (expected.engine_type() != nullptr && expected.engine_type() == actual.engine_type() &&
          !expected.is_text());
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

/// The elements that one array has more than the other, if that is all that differs. Else none.
std::vector<Difference> insertions(const Value& expected, const Value& actual, const Rules& rules,
                                   const std::string& path);

inline bool order_differs(const Value& expected, const Value& actual, const Rules& rules) {
  return !rules.ignore_order && expected.is_dictionary() && actual.is_dictionary() &&
         expected.as_dictionary().size() == actual.as_dictionary().size() &&
         !have_same_key_order(expected.as_dictionary(), actual.as_dictionary());
}

inline std::optional<Value> copy_of(const Value* value) {
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

}  // namespace gdparity::compare
