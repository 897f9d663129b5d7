#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <list>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include <gdparity/godot/equality.hpp>
#include <gdparity/godot/error.hpp>
#include <gdparity/godot/hash.hpp>
#include <gdparity/godot/order.hpp>

namespace gd {

/// A map in insertion order: overwriting keeps a key's place, and erasing it gives that up.
/// A key is anything that gd::hash takes. References stay valid until their entry is erased.
/// Unlike in GDScript, assignment copies, and iteration gives key and value.
template <class Key, class Value>
class Dictionary {
 public:
  using key_type = Key;
  using mapped_type = Value;
  using value_type = std::pair<const Key, Value>;
  using iterator = typename std::list<value_type>::iterator;
  using const_iterator = typename std::list<value_type>::const_iterator;

  Dictionary() = default;
  Dictionary(std::initializer_list<value_type> entries) {
    for (const auto& [key, value] : entries) {
      set(key, value);
    }
  }
  Dictionary(const Dictionary& other) { merge(other); }
  Dictionary(Dictionary&&) noexcept = default;
  Dictionary& operator=(Dictionary other) noexcept {
    entries_.swap(other.entries_);
    index_.swap(other.index_);
    return *this;
  }

  iterator begin() { return entries_.begin(); }
  iterator end() { return entries_.end(); }
  const_iterator begin() const { return entries_.begin(); }
  const_iterator end() const { return entries_.end(); }

  std::int64_t size() const { return std::ssize(entries_); }
  bool is_empty() const { return entries_.empty(); }
  bool has(const Key& key) const { return find(key) != nullptr; }

  template <class Keys = std::initializer_list<Key>>
  bool has_all(const Keys& wanted) const {
    return std::all_of(std::begin(wanted), std::end(wanted),
                       [this](const Key& key) { return has(key); });
  }

  /// For writing: adds a missing key, as `d[key] = value` does. To read, use `at` or `get`.
  Value& operator[](const Key& key) {
    Value* found = find(key);
    return found ? *found : add(key, Value{});
  }
  const Value& operator[](const Key& key) const { return at(key); }

  /// gd::Error for a missing key, as reading `d[key]` is an error in GDScript.
  Value& at(const Key& key) { return existing(key); }
  const Value& at(const Key& key) const { return existing(key); }

  Value get(const Key& key, Value fallback = {}) const {
    const Value* found = find(key);
    return found ? *found : std::move(fallback);
  }

  Value& get_or_add(const Key& key, Value fallback = {}) {
    Value* found = find(key);
    return found ? *found : add(key, std::move(fallback));
  }

  void set(Key key, Value value) {
    if (Value* found = find(key)) {
      *found = std::move(value);
    } else {
      add(std::move(key), std::move(value));
    }
  }

  /// Whether the key was there.
  bool erase(const Key& key) {
    const const_iterator place = place_of(key);
    if (place == entries_.cend()) {
      return false;
    }
    index_.erase(key);
    entries_.erase(place);
    return true;
  }

  void clear() { *this = {}; }

  /// The first key that holds `value`.
  std::optional<Key> find_key(const Value& value) const {
    const auto found = std::find_if(begin(), end(), [&value](const value_type& entry) {
      return detail::same(entry.second, value);
    });
    return found == end() ? std::nullopt : std::optional<Key>(found->first);
  }

  std::vector<Key> keys() const { return collect<Key>(&value_type::first); }
  std::vector<Value> values() const { return collect<Value>(&value_type::second); }
  Dictionary duplicate() const { return *this; }

  void merge(const Dictionary& other, bool overwrite = false) {
    for (const auto& [key, value] : other) {
      if (overwrite || !has(key)) {
        set(key, value);
      }
    }
  }

  Dictionary merged(const Dictionary& other, bool overwrite = false) const {
    Dictionary result = *this;
    result.merge(other, overwrite);
    return result;
  }

  /// Orders the entries by key.
  void sort() {
    entries_.sort([](const value_type& a, const value_type& b) {
      return detail::Ascending()(a.first, b.first);
    });
  }

  /// Depends on the order, although `==` does not.
  std::int64_t hash() const {
    constexpr std::uint32_t kDictionaryType = 27;
    detail::Murmur murmur = detail::Murmur().add(kDictionaryType);
    for (const auto& [key, value] : entries_) {
      murmur.add(detail::hash_of(key)).add(detail::hash_of(value));
    }
    return murmur.finished();
  }

  friend bool operator==(const Dictionary& a, const Dictionary& b) {
    return a.size() == b.size() && std::all_of(a.begin(), a.end(), [&b](const value_type& entry) {
             const Value* found = b.find(entry.first);
             return found && detail::same(*found, entry.second, true);
           });
  }

 private:
  /// Up to this many entries are searched one by one, which is faster than building an index.
  static constexpr std::size_t kFew = 12;

  struct KeyRules {
    std::size_t operator()(const Key& key) const { return detail::hash_of(key); }
    bool operator()(const Key& a, const Key& b) const {
      // Equal Dictionaries in another order hash differently, and so are different keys.
      constexpr bool kIsPlain = Number<Key> || detail::BothText<Key, Key>;
      return &a == &b || (detail::same(a, b) && (kIsPlain || (*this)(a) == (*this)(b)));
    }
  };

  const_iterator place_of(const Key& key) const {
    if (index_.empty()) {
      return std::find_if(begin(), end(),
                          [&key](const value_type& entry) { return KeyRules()(entry.first, key); });
    }
    const auto found = index_.find(key);
    return found == index_.end() ? end() : found->second;
  }

  Value* find(const Key& key) const {
    const const_iterator place = place_of(key);
    return place == end() ? nullptr : const_cast<Value*>(&place->second);
  }

  Value& existing(const Key& key) const {
    Value* found = find(key);
    detail::require(found != nullptr, "the Dictionary has no such key");
    return *found;
  }

  template <class Given>
  Value& add(Given&& key, Value&& value) {
    const auto entry = entries_.emplace(entries_.end(), std::forward<Given>(key), std::move(value));
    if (entries_.size() > kFew || !index_.empty()) {
      for (auto each = index_.empty() ? begin() : entry; each != end(); ++each) {
        index_.emplace(each->first, each);
      }
    }
    return entry->second;
  }

  template <class T, class Member>
  std::vector<T> collect(Member member) const {
    std::vector<T> result;
    result.reserve(entries_.size());
    for (const value_type& entry : entries_) {
      result.push_back(entry.*member);
    }
    return result;
  }

  std::list<value_type> entries_;
  std::unordered_map<std::reference_wrapper<const Key>, iterator, KeyRules, KeyRules> index_;
};

}  // namespace gd
