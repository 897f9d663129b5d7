#include <algorithm>

#include "formats/state.hpp"

namespace gdparity::inline formats {
namespace {

/// Whether paths tell the keys apart, and State can tell their type from a sibling.
bool has_plain_keys(const Dictionary& before, const Dictionary& after) {
  const auto all = [&](auto test) {
    return std::ranges::all_of(before, test, &Dictionary::value_type::first) &&
           std::ranges::all_of(after, test, &Dictionary::value_type::first);
  };
  const auto first_key_stays = [&] {
    return !after.empty() && std::ranges::any_of(before, [&](const auto& entry) {
      return entry.first == after.front().first;
    });
  };
  return all(&Value::is_text) || (all(&Value::is_int) && first_key_stays());
}

class ChangeFinder {
 public:
  std::vector<Change> changes;

  /// Godot appends new keys, so a key that is out of place is deleted and added again.
  void entries(const std::string& prefix, const Dictionary& before, const Dictionary& after) {
    std::size_t next = 0;
    for (const auto& [key, old] : before) {
      if (next == after.size() || after[next].first != key) {
        changes.push_back({prefix + path_step(key), std::nullopt});
      } else if (const Value& now = after[next++].second; now != old) {
        changed(prefix + path_step(key), old, now);
      }
    }
    for (; next < after.size(); ++next) {
      changes.push_back({prefix + path_step(after[next].first), after[next].second});
    }
  }

 private:
  void elements(const std::string& prefix, const Array& before, const Array& after) {
    for (std::size_t index = 0; index < after.size(); ++index) {
      if (index >= before.size()) {
        changes.push_back({prefix + std::to_string(index), after[index]});
      } else if (before[index] != after[index]) {
        changed(prefix + std::to_string(index), before[index], after[index]);
      }
    }
    for (std::size_t index = before.size(); index-- > after.size();) {
      changes.push_back({prefix + std::to_string(index), std::nullopt});
    }
  }

  void changed(std::string path, const Value& before, const Value& after) {
    if (before.is_dictionary() && after.is_dictionary() &&
        has_plain_keys(before.as_dictionary(), after.as_dictionary())) {
      entries(path + '.', before.as_dictionary(), after.as_dictionary());
    } else if (before.is_array() && after.is_array() &&
               before.engine_type() == after.engine_type()) {
      elements(path + '.', before.as_array(), after.as_array());
    } else {
      changes.push_back({std::move(path), after});
    }
  }
};

}  // namespace

std::vector<Change> changes_between(const Value& before, const Value& after) {
  ChangeFinder finder;
  finder.entries("", before.as_dictionary(), after.as_dictionary());
  return std::move(finder.changes);
}

}  // namespace gdparity::inline formats
