#include "composite_hash.hpp"

#include <string>
#include <vector>

// clang-format off
#include "math_switch.hpp"
// clang-format on

#include <gdparity/godot.hpp>

namespace gd::abi {
namespace {

// Stands for an element that is already hashed. Its position keeps colliding keys apart.
struct Hashed {
  std::int64_t hash() const { return value; }
  bool operator==(const Hashed&) const = default;

  std::int64_t value;
  std::size_t position = 0;
};

}  // namespace

std::int64_t array_hash(std::span<const std::int64_t> hashes) {
  std::vector<Hashed> array;
  array.reserve(hashes.size());
  for (const std::int64_t element : hashes) {
    array.push_back({element});
  }
  return hash(array);
}

std::int64_t dictionary_hash(std::span<const std::int64_t> hashes) {
  Dictionary<Hashed, Hashed> dictionary;
  for (std::size_t key = 0; key + 1 < hashes.size(); key += 2) {
    dictionary.set({hashes[key], key}, {hashes[key + 1]});
  }
  return hash(dictionary);
}

std::int64_t packed_strings_hash(std::string_view strings) {
  PackedStringArray array;
  for (std::size_t end = 0; (end = strings.find('\0')) != std::string_view::npos;) {
    array.append(std::string(strings.substr(0, end)));
    strings.remove_prefix(end + 1);
  }
  return hash(array);
}

}  // namespace gd::abi
