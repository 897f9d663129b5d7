#include "scope.hpp"

// The counterpart of godot/containers.gd.
namespace gdparity::engine {
namespace {

using Ints = std::vector<Int>;
using Scalar = std::variant<std::monostate, bool, Int, double, std::string, gd::Vector2>;
using Counts = gd::Dictionary<Int, Int>;

/// Sorts the indices of `keys`, and folds every comparison that was asked for into a number.
Value sort_indices(const Ints& keys) {
  Ints order = range(std::ssize(keys));
  Int asked = 0;
  gd::sort_custom(order, [&](Int a, Int b) {
    asked = gd::wrapping_add32(asked * 31, a * 1000 + b);
    return keys[a] < keys[b];
  });
  return list(order, asked);
}

/// Decides the keys only when the sort asks, so that each pivot is the worst and it turns to its
/// heap sort (McIlroy, "A Killer Adversary for Quicksort").
Ints sort_against_adversary(Int size, Int tie) {
  Ints keys(size, size);
  Int decided = 0;
  Int suspect = 0;
  Ints order = range(size);
  gd::sort_custom(order, [&](Int a, Int b) {
    if (keys[a] == size && keys[b] == size) {
      keys[a == suspect ? a : b] = decided++ / tie;
    }
    suspect = keys[a] == size ? a : keys[b] == size ? b : suspect;
    return keys[a] < keys[b];
  });
  return order;
}

void add_array(const Scope& scope) {
  scope.add("sort", [](std::vector<double>& items) { gd::sort(items); });
  scope.add("sort.text", [](std::vector<std::string>& items) { gd::sort(items); });
  scope.add("sort.vector", [](std::vector<gd::Vector2>& items) { gd::sort(items); });
  scope.add("sort.mixed", [](std::vector<Scalar>& items) { gd::sort(items); });
  scope.add("min", [](const std::vector<Scalar>& items) { return gd::min(items); });
  scope.add("max", [](const std::vector<Scalar>& items) { return gd::max(items); });
  scope.add("sort_custom", sort_indices);
  scope.add("sort_custom.adversary", sort_against_adversary);
  scope.add("bsearch", [](const Ints& items, Int value, bool before) {
    return gd::bsearch(items, value, before);
  });
  scope.add("bsearch_custom", [](const Ints& items, Int value, bool before) {
    return gd::bsearch_custom(items, value, std::greater<>(), before);
  });
  scope.add("hash", gd::hash<std::vector<Scalar>>);
  scope.add("hash.nested", gd::hash<std::vector<Ints>>);
}

void add_dictionary(const Scope& scope) {
  ADD_METHOD(scope, Counts, size);
  ADD_METHOD(scope, Counts, is_empty);
  ADD_METHOD(scope, Counts, has);
  ADD_METHOD(scope, Counts, get);
  ADD_METHOD(scope, Counts, find_key);
  ADD_METHOD(scope, Counts, keys);
  ADD_METHOD(scope, Counts, values);
  ADD_METHOD(scope, Counts, duplicate);
  ADD_METHOD(scope, Counts, merged);
  scope.add("has_all", [](const Counts& d, const Ints& keys) { return d.has_all(keys); });
  scope.add("erase", [](Counts& d, Int key) { return d.erase(key); });
  scope.add("get_or_add", [](Counts& d, Int key, Int value) { return d.get_or_add(key, value); });
  scope.add("set", [](Counts& d, Int key, Int value) { d.set(key, value); });
  scope.add("clear", [](Counts& d) { d.clear(); });
  scope.add("sort", [](Counts& d) { d.sort(); });
  scope.add("sort.mixed", [](gd::Dictionary<Scalar, Int>& d) { d.sort(); });
  scope.add("merge",
            [](Counts& d, const Counts& other, bool overwrite) { d.merge(other, overwrite); });
  scope.add("hash", gd::hash<gd::Dictionary<Scalar, Scalar>>);
  scope.add("operators.equal",
            [](const Counts& a, const Counts& b) { return list(a == b, a != b); });
  scope.add("operators.index", [](const std::vector<std::pair<Scalar, bool>>& edits) {
    gd::Dictionary<Scalar, Int> counts;
    for (const auto& [key, erases] : edits) {
      if (erases) {
        counts.erase(key);
      } else {
        counts[key] += 1;
      }
    }
    return counts;
  });
}

}  // namespace

void add_containers(Driver& driver) {
  add_array({driver, "Array"});
  add_dictionary({driver, "Dictionary"});
}

}  // namespace gdparity::engine
